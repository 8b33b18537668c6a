// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/canvas/picture_layer.h"
#include "views/common/workbench.h"

#include <QPolygonF>

namespace beliefnet {

/// Splits a region or draws one, by a drag or by clicks.
class StrokeTool : public PictureLayer
{
    Q_OBJECT

public:
    StrokeTool(Workbench& bench, QObject* parent);

    /// Empty while the mouse selects as usual.
    std::optional<Reshape> mode() const { return m_mode; }
    /// Forgets the stroke so far.
    void setMode(std::optional<Reshape> mode);
    /// Commits the stroke so far.
    void finish();

    void paint(QPainter& painter, const QTransform& toView) const override;
    bool click(QPointF position, const QMouseEvent& event) override;
    bool grabs(QPointF /*position*/) const override { return m_mode.has_value(); }
    void dragTo(QPointF position) override;
    void drop() override;
    void hover(std::optional<QPointF> position) override;

signals:
    void modeChanged();
    /// The new region is selected, and has no class yet.
    void regionDrawn();

private:
    void selectUnansweredPiece(const Segmentation& before);
    Workbench& m_bench;
    std::optional<Reshape> m_mode;
    /// In the picture's pixels.
    QPolygonF m_stroke;
    bool m_isClicked = false;
    std::optional<QPointF> m_pointer;
    bool m_awaitsDrawnRegion = false;
    /// The scene before a split, until the one after it is shown.
    std::shared_ptr<const Scene> m_unsplit;
};

} // namespace beliefnet
