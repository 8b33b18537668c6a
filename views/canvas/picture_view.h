// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"
#include "views/paint/graph_painter.h"

#include <QWidget>

namespace beliefnet {

class PictureLayer;
class TagBar;

/// The picture with its overlay and graph. The wheel zooms, a drag pans, and a click selects; with Ctrl
/// or Shift it adds to the selection.
class PictureView : public QWidget
{
    Q_OBJECT

public:
    explicit PictureView(Workbench& bench);

    void setOverlayShown(bool isShown);
    void setWholeGraphShown(bool isShown);
    /// About the middle of the view.
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    void fit();
    /// They stand in the top right corner.
    void addControls(std::initializer_list<QWidget*> controls);

    /// The first that wants the mouse has it.
    void addLayer(PictureLayer* layer);
    void setRestingCursor(Qt::CursorShape shape);

    /// From picture pixels to this widget's.
    QTransform toView() const;
    const PictureGraph& graph() const { return m_graph; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void rebuild();
    void zoomAbout(QPointF position, double factor);
    /// Keeps as much of the picture in view as fits.
    void panTo(QPointF centre);
    double scale() const;
    std::optional<RegionId> regionAt(QPointF position) const;
    void paintBackdrop();
    void paintOutline(QPainter& painter, RegionId region, const QColor& colour);

    Workbench& m_bench;
    Focus& m_focus;
    TagBar* m_tags;
    QWidget* m_topBar;
    bool m_isOverlayShown = true;
    bool m_isWholeGraphShown = false;
    /// 1 fits the whole picture.
    double m_zoom = 1;
    /// The point in the middle of the view, as shares of the picture's width and height.
    QPointF m_centre{0.5, 0.5};
    std::optional<QPointF> m_pressPosition;
    QPointF m_centreAtPress;
    bool m_isPanning = false;
    PictureLayer* m_draggingLayer = nullptr;
    QList<PictureLayer*> m_layers;
    Qt::CursorShape m_restingCursor = Qt::ArrowCursor;
    PictureGraph m_graph;
    /// The scaled picture with the selection's outline: all that pointing does not change. Null if out of date.
    QImage m_backdrop;
    std::shared_ptr<const Scene> m_outlinedScene;
    std::map<RegionId, QList<QPolygonF>> m_outlines;
};

} // namespace beliefnet
