// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/canvas/picture_layer.h"
#include "views/route/route_focus.h"

namespace beliefnet {

/// The routes over the picture. A right click or a Shift click sets the goal, and dragging the route tries another.
class RouteLayer : public PictureLayer
{
public:
    RouteLayer(RouteFocus& routes, QObject* parent);

    void paint(QPainter& painter, const QTransform& toView) const override;
    bool click(QPointF position, const QMouseEvent& event) override;
    bool grabs(QPointF position) const override;
    void dragTo(QPointF position) override;

private:
    std::optional<GroundPoint> groundUnder(QPointF position) const;

    RouteFocus& m_routes;
};

/// A goal or a waypoint.
void paintRouteHandle(QPainter& painter, QPointF centre, const QColor& colour);

} // namespace beliefnet
