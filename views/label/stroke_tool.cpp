// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/stroke_tool.h"

#include "model/project/reshape_edits.h"
#include "views/paint/marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {

StrokeTool::StrokeTool(Workbench& bench, QObject* parent) : PictureLayer(parent), m_bench(bench)
{
    connect(&bench.focus(), &Focus::indexChanged, this, [this] {
        m_unsplit.reset();
        setMode({});
    });
    connect(&bench.focus(), &Focus::changed, this, [this] {
        const Focus& focus = m_bench.focus();
        if (focus.isCurrent() && std::exchange(m_awaitsDrawnRegion, false) && focus.selection() &&
            focus.frame()->segmentation().region(*focus.selection()).drawnFrom)
            emit regionDrawn();
        if (const auto unsplit = focus.isCurrent() ? std::exchange(m_unsplit, nullptr) : nullptr;
            unsplit && focus.frame())
            selectUnansweredPiece(unsplit->segmentation);
    });
}

void StrokeTool::selectUnansweredPiece(const Segmentation& before)
{
    const AssessedFrame& frame = *m_bench.focus().frame();
    for (const RegionId id : frame.regionsToLabel()) {
        const Region& piece = frame.segmentation().region(id);
        const auto whole = before.regionAt(piece.anchor);
        if (whole && before.region(*whole).pixels != piece.pixels && !frame.labelled->region(id).isAnswered()) {
            m_bench.focus().select(id);
            return;
        }
    }
}

void StrokeTool::setMode(std::optional<Reshape> mode)
{
    m_stroke.clear();
    m_isClicked = false;
    if (std::exchange(m_mode, mode) != mode) {
        emit modeChanged();
        emit changed();
    }
}

void StrokeTool::finish()
{
    Focus& focus = m_bench.focus();
    const AssessedFrame* frame = focus.frame();
    const auto mode = m_mode;
    std::vector<Pixel> path;
    for (const QPointF point : std::as_const(m_stroke))
        path.emplace_back(qFloor(point.x()), qFloor(point.y()));
    setMode({});
    if (!frame || frame->index != focus.index() || path.empty())
        return;
    if (mode == Reshape::Split) {
        const auto scene = frame->labelled->scene;
        if (m_bench.submit(splitRegion(m_bench.snapshot(), *frame, path, focus.selection())))
            m_unsplit = scene;
        return;
    }
    const auto drawing = drawRegion(m_bench.snapshot(), *frame, path);
    if (m_bench.submit(drawing.map([](const Drawing& drawn) { return drawn.edit; }))) {
        focus.show(focus.index(), drawing->anchor);
        m_awaitsDrawnRegion = true;
    }
}

void StrokeTool::paint(QPainter& painter, const QTransform& toView) const
{
    if (!m_mode)
        return;
    QPolygonF shown = m_stroke;
    if (m_isClicked && m_pointer)
        shown.append(*m_pointer);
    shown = toView.map(shown);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_mode == Reshape::Draw) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 70));
        painter.drawPolygon(shown);
    }
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4.5), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawPolyline(shown);
    }
    const QString hint = m_mode == Reshape::Split
                             ? tr("Drag across a region, or click points and press Enter. Esc cancels.")
                             : tr("Drag around the region, or click corners and press Enter. Esc cancels.");
    QRectF pill({}, pillSize(hint));
    pill.moveCenter({painter.window().center().x() + 0.5, painter.window().bottom() - pill.height()});
    paintPill(painter, pill, hint);
}

bool StrokeTool::click(QPointF position, const QMouseEvent& /*event*/)
{
    constexpr double samePlace = 4;
    if (!m_mode)
        return false;
    const auto isAt = [&](QPointF point) { return QLineF(point, position).length() < samePlace; };
    if (m_stroke.size() > 1 && (isAt(m_stroke.last()) || isAt(m_stroke.first()))) {
        finish();
        return true;
    }
    m_isClicked = true;
    m_stroke.append(position);
    emit changed();
    return true;
}

void StrokeTool::dragTo(QPointF position)
{
    constexpr double shortestStep = 2;
    if (m_mode && (m_stroke.isEmpty() || QLineF(m_stroke.last(), position).length() >= shortestStep))
        m_stroke.append(position);
    m_pointer = position;
    emit changed();
}

void StrokeTool::drop()
{
    if (!m_isClicked)
        finish();
}

void StrokeTool::hover(std::optional<QPointF> position)
{
    m_pointer = position;
    if (m_isClicked)
        emit changed();
}

} // namespace beliefnet
