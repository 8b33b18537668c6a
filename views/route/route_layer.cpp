// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/route_layer.h"

#include "views/route/route_drawings.h"

#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {

RouteLayer::RouteLayer(RouteFocus& routes, QObject* parent) : PictureLayer(parent), m_routes(routes)
{
    connect(&routes, &RouteFocus::changed, this, &PictureLayer::changed);
    connect(&routes, &RouteFocus::emphasisChanged, this, &PictureLayer::changed);
}

void paintRouteHandle(QPainter& painter, QPointF centre, const QColor& colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(colour);
    painter.drawEllipse(centre, 6, 6);
}

void RouteLayer::paint(QPainter& painter, const QTransform& toView) const
{
    if (!m_routes.plan())
        return;
    const GroundGrid& grid = m_routes.plan()->grid;
    paintAssumedStrip(painter, grid.camera(), grid.pictureSize(), toView);
    for (const RouteDrawing& drawing : drawingsOf(m_routes))
        paintRoute(painter, drawing, grid.camera(), grid.pictureSize(), toView);
    for (const auto& [point, style] : {std::pair(m_routes.request().goal, RouteStyle::Chosen),
                                       std::pair(m_routes.waypoint(), RouteStyle::Alternative)}) {
        if (const auto place = point ? pictureAt(grid.camera(), *point) : std::nullopt)
            paintRouteHandle(painter, toView.map(QPointF(place->x, place->y)), routeColour(style));
    }
}

std::optional<GroundPoint> RouteLayer::groundUnder(QPointF position) const
{
    const GroundGrid& grid = m_routes.plan()->grid;
    return groundAtPixel(grid.camera(), grid.pictureSize(), {qFloor(position.x()), qFloor(position.y())});
}

bool RouteLayer::click(QPointF position, const QMouseEvent& event)
{
    if (!m_routes.plan() || !event.modifiers().testFlag(Qt::ShiftModifier))
        return false;
    m_routes.setGoal(groundUnder(position));
    return true;
}

bool RouteLayer::grabs(QPointF position) const
{
    if (!m_routes.plan())
        return false;
    const GroundGrid& grid = m_routes.plan()->grid;
    const auto isOn = [&](const Route& route) {
        return routeOutline(route.points, grid.vehicle().width, grid.camera()).contains(position);
    };
    return isOn(m_routes.route()) || (m_routes.trial() && isOn(*m_routes.trial()));
}

void RouteLayer::dragTo(QPointF position)
{
    if (const auto point = m_routes.plan() ? groundUnder(position) : std::nullopt)
        m_routes.setWaypoint(point);
}

} // namespace beliefnet
