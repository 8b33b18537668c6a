// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/ruler_layer.h"

#include "views/paint/marks.h"

#include <QCoreApplication>
#include <QPainter>

namespace beliefnet {

void RulerLayer::setShown(bool isShown)
{
    m_isShown = isShown;
    emit changed();
}

void RulerLayer::hover(std::optional<QPointF> position)
{
    m_pointer = position;
    if (m_isShown)
        emit changed();
}

std::optional<GroundPoint> RulerLayer::groundUnderPointer() const
{
    const AssessedFrame* frame = m_bench.focus().frame();
    if (!m_isShown || !m_pointer || !frame)
        return std::nullopt;
    const auto point = groundAtPixel(frame->labelled->scene->camera, frame->segmentation().size(),
                                     {qFloor(m_pointer->x()), qFloor(m_pointer->y())});
    return point && point->y < furthestRange.value ? point : std::nullopt;
}

std::optional<QLineF> RulerLayer::line() const
{
    const auto centre = groundUnderPointer();
    if (!centre)
        return std::nullopt;
    const Camera& camera = m_bench.focus().frame()->labelled->scene->camera;
    const GroundPoint half(m_bench.contents().routeSettings.vehicle.width.value / 2, 0);
    const auto left = pictureAt(camera, *centre - half);
    const auto right = pictureAt(camera, *centre + half);
    return left && right ? std::optional(QLineF(left->x, left->y, right->x, right->y)) : std::nullopt;
}

void RulerLayer::paint(QPainter& painter, const QTransform& toView) const
{
    const auto ruler = line();
    if (!ruler)
        return;
    const QLineF shown = toView.map(*ruler);
    const QPointF tick(0, 6);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 4), QPen(Qt::white, 1.6)}) {
        painter.setPen(pen);
        painter.drawLines(
            QList<QLineF>{shown, {shown.p1() - tick, shown.p1() + tick}, {shown.p2() - tick, shown.p2() + tick}});
    }
    const QString text = QCoreApplication::translate("RulerLayer", "vehicle %L1 m wide · %2 ahead")
                             .arg(m_bench.contents().routeSettings.vehicle.width.value, 0, 'f', 1)
                             .arg(gapPhrase({groundUnderPointer()->y}, m_bench.focus().frame()->precision()));
    QRectF pill({}, pillSize(text));
    pill.moveCenter(shown.center() - QPointF(0, pill.height()));
    pill.moveLeft(std::max(2.0, std::min(pill.left(), painter.window().width() - pill.width() - 2)));
    paintPill(painter, pill, text);
}

} // namespace beliefnet
