// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/canvas/picture_layer.h"
#include "views/common/workbench.h"

namespace beliefnet {

/// The vehicle's width, laid on the ground under the pointer.
class RulerLayer : public PictureLayer
{
public:
    RulerLayer(Workbench& bench, QObject* parent) : PictureLayer(parent), m_bench(bench) {}

    void setShown(bool isShown);
    /// In the picture's pixels. Empty while the ruler is off, or the pointer is not on the ground.
    std::optional<QLineF> line() const;

    void paint(QPainter& painter, const QTransform& toView) const override;
    bool isAboveGraph() const override { return true; }
    void hover(std::optional<QPointF> position) override;

private:
    std::optional<GroundPoint> groundUnderPointer() const;

    Workbench& m_bench;
    bool m_isShown = false;
    std::optional<QPointF> m_pointer;
};

} // namespace beliefnet
