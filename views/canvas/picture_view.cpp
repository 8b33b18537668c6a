// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/canvas/picture_view.h"

#include "views/canvas/picture_layer.h"
#include "views/canvas/tag_bar.h"
#include "views/common/controls.h"
#include "views/common/style.h"

#include <QApplication>
#include <QPainter>
#include <QWheelEvent>

namespace beliefnet {
namespace {

constexpr double deepestZoom = 24;

} // namespace

PictureView::PictureView(Workbench& bench)
    : m_bench(bench), m_focus(bench.focus()), m_tags(new TagBar(bench)), m_topBar(new QWidget(this))
{
    setObjectName("picture");
    setAccessibleName(tr("Picture"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(420, 220);
    m_topBar->setLayout(row({m_tags}, 5));
    m_topBar->layout()->setContentsMargins(8, 8, 8, 0);
    connect(&m_focus, &Focus::changed, this, &PictureView::rebuild);
    connect(&bench.survey(), &Survey::changesFound, this, &PictureView::rebuild);
    connect(&m_focus, &Focus::litChanged, this, qOverload<>(&QWidget::update));
}

void PictureView::addControls(std::initializer_list<QWidget*> controls)
{
    for (QWidget* control : controls)
        m_topBar->layout()->addWidget(control);
}

void PictureView::setRestingCursor(Qt::CursorShape shape)
{
    m_restingCursor = shape;
    setCursor(shape);
}

void PictureView::addLayer(PictureLayer* layer)
{
    m_layers.append(layer);
    connect(layer, &PictureLayer::changed, this, qOverload<>(&QWidget::update));
}

void PictureView::setOverlayShown(bool isShown)
{
    m_isOverlayShown = isShown;
    rebuild();
}

void PictureView::setWholeGraphShown(bool isShown)
{
    m_isWholeGraphShown = isShown;
    rebuild();
}

void PictureView::fit()
{
    m_zoom = 1;
    rebuild();
}

double PictureView::scale() const
{
    const QSizeF picture = m_focus.picture().size();
    return m_zoom * std::min(width() / picture.width(), height() / picture.height());
}

QTransform PictureView::toView() const
{
    if (!m_focus.frame())
        return {};
    const QSizeF shown = QSizeF(m_focus.picture().size()) * scale();
    return {scale(),
            0,
            0,
            scale(),
            width() / 2.0 - m_centre.x() * shown.width(),
            height() / 2.0 - m_centre.y() * shown.height()};
}

void PictureView::panTo(QPointF centre)
{
    const QSizeF shown = QSizeF(m_focus.picture().size()) * scale();
    const auto kept = [](double wanted, double halfView) {
        return halfView >= 0.5 ? 0.5 : std::clamp(wanted, halfView, 1 - halfView);
    };
    m_centre = {kept(centre.x(), width() / shown.width() / 2), kept(centre.y(), height() / shown.height() / 2)};
}

void PictureView::zoomAbout(QPointF position, double factor)
{
    if (!m_focus.frame())
        return;
    const QPointF pixel = toView().inverted().map(position);
    m_zoom = std::clamp(m_zoom * factor, 1.0, deepestZoom);
    const QPointF centre = pixel + (QRectF(rect()).center() - position) / scale();
    m_centre = {centre.x() / m_focus.picture().width(), centre.y() / m_focus.picture().height()};
    rebuild();
}

void PictureView::rebuild()
{
    m_graph = {};
    m_backdrop = {};
    m_topBar->setVisible(m_focus.frame());
    update();
    const AssessedFrame* frame = m_focus.frame();
    if (!frame)
        return;
    panTo(m_centre);
    const QRect visible = toView().mapRect(m_focus.picture().rect()) & rect();
    const int barWidth = std::max(visible.width(), minimumWidth());
    m_topBar->setGeometry((width() - barWidth) / 2, visible.top(), barWidth, m_topBar->sizeHint().height());
    if (std::exchange(m_outlinedScene, frame->labelled->scene) != frame->labelled->scene)
        m_outlines.clear();
    if (!m_isOverlayShown)
        return;

    GraphRequest request{m_focus.selection(), m_isWholeGraphShown, {}, toView(), rect(), m_topBar->geometry()};
    request.carried = m_focus.carried();
    if (const auto& changes = m_bench.survey().changes(); changes && !frame->isBlind()) {
        for (const LevelChange& change : std::ranges::equal_range(*changes, frame->index, {}, &LevelChange::frame)) {
            const auto id = frame->segmentation().regionAt(change.anchor);
            if (id && frame->assessment(*id).level == change.after && frame->classId(*id) == change.classId)
                request.levelsBefore[*id] = change.before;
        }
    }
    m_graph = layOutGraph(*frame, request);
}

void PictureView::paintBackdrop()
{
    m_backdrop = QImage(size() * devicePixelRatioF(), QImage::Format_RGB32);
    m_backdrop.setDevicePixelRatio(devicePixelRatioF());
    m_backdrop.fill(themeOf(*this).card);
    QPainter painter(&m_backdrop);
    if (!m_focus.frame()) {
        painter.setPen(themeOf(*this).danger);
        painter.setFont(figureFont(15));
        painter.drawText(rect().adjusted(40, 20, -40, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         wrappable(m_focus.problem()));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toView().mapRect(QRectF(m_focus.picture().rect())),
                      m_isOverlayShown ? m_focus.overlay() : m_focus.picture());
    for (const RegionId region : m_focus.selectedRegions())
        paintOutline(painter, region, Qt::white);
}

void PictureView::paintOutline(QPainter& painter, RegionId region, const QColor& colour)
{
    const auto [outline, isNew] = m_outlines.try_emplace(region);
    if (isNew) {
        for (const std::vector<Pixel>& chain : m_focus.frame()->segmentation().outline(region)) {
            QPolygonF& polygon = outline->second.emplace_back();
            for (const Pixel pixel : chain)
                polygon.append({pixel.x + 0.5, pixel.y + 0.5});
        }
    }
    // Hairlines side by side look like one thick line, and are many times quicker to draw.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& polygon : std::as_const(outline->second)) {
        const QPolygonF shown = toView().map(polygon);
        for (const QPointF offset : {QPointF(-0.5, -0.5), QPointF(0.5, -0.5), QPointF(-0.5, 0.5), QPointF(0.5, 0.5)})
            painter.drawPolygon(shown.translated(offset));
    }
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_backdrop.isNull() || m_backdrop.devicePixelRatio() != devicePixelRatioF())
        paintBackdrop();
    QPainter painter(this);
    painter.drawImage(0, 0, m_backdrop);
    if (!m_focus.frame())
        return;
    const auto paintLayers = [&](bool isAboveGraph) {
        for (const PictureLayer* layer : std::as_const(m_layers)) {
            if (layer->isAboveGraph() == isAboveGraph)
                layer->paint(painter, toView());
        }
    };
    paintLayers(false);
    for (const RegionId region : m_focus.lit()) {
        if (region != m_focus.selection())
            paintOutline(painter, region, Theme::dark().accent);
    }
    paintGraph(painter, m_graph, m_focus.lit());
    paintLayers(true);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild();
}

void PictureView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        m_backdrop = {};
}

std::optional<RegionId> PictureView::regionAt(QPointF position) const
{
    if (!m_focus.frame())
        return std::nullopt;
    if (const auto node = m_graph.regionAt(position))
        return node;
    const QPointF pixel = toView().inverted().map(position);
    return m_focus.frame()->segmentation().regionAt({qFloor(pixel.x()), qFloor(pixel.y())});
}

void PictureView::wheelEvent(QWheelEvent* event)
{
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    m_pressPosition = event->position();
    m_centreAtPress = m_centre;
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressPosition || !m_focus.frame()) {
        for (PictureLayer* layer : std::as_const(m_layers))
            layer->hover(toView().inverted().map(event->position()));
        const auto region = regionAt(event->position());
        const bool isWorthLighting = region && m_focus.frame()->role(*region) != Role::Background;
        m_focus.light(isWorthLighting ? std::vector{*region} : std::vector<RegionId>());
        return;
    }
    const QPointF moved = event->position() - *m_pressPosition;
    if (!m_draggingLayer && !m_isPanning && moved.manhattanLength() >= QApplication::startDragDistance()) {
        leaveEvent(event);
        const QPointF start = toView().inverted().map(*m_pressPosition);
        const auto layer = std::ranges::find_if(m_layers, [&](const PictureLayer* each) { return each->grabs(start); });
        if (layer != m_layers.end() && event->buttons() == Qt::LeftButton) {
            m_draggingLayer = *layer;
            m_draggingLayer->dragTo(start);
        }
        m_isPanning = !m_draggingLayer && m_zoom > 1;
    }
    if (m_draggingLayer) {
        m_draggingLayer->dragTo(toView().inverted().map(event->position()));
    } else if (m_isPanning) {
        setCursor(Qt::ClosedHandCursor);
        m_centre = m_centreAtPress -
                   QPointF(moved.x() / m_focus.picture().width(), moved.y() / m_focus.picture().height()) / scale();
        rebuild();
    }
}

void PictureView::mouseReleaseEvent(QMouseEvent* event)
{
    m_pressPosition.reset();
    setCursor(m_restingCursor);
    if (m_draggingLayer) {
        std::exchange(m_draggingLayer, nullptr)->drop();
        return;
    }
    const auto usesClick = [&](PictureLayer* layer) {
        return layer->click(toView().inverted().map(event->position()), *event);
    };
    if (std::exchange(m_isPanning, false) || std::ranges::any_of(m_layers, usesClick) ||
        event->button() != Qt::LeftButton)
        return;
    m_focus.pick(regionAt(event->position()), event->modifiers());
}

void PictureView::leaveEvent(QEvent* /*event*/)
{
    m_focus.light({});
    for (PictureLayer* layer : std::as_const(m_layers))
        layer->hover({});
}

} // namespace beliefnet
