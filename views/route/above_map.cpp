// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/above_map.h"

#include "views/common/style.h"
#include "views/route/route_drawings.h"
#include "views/route/route_layer.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace beliefnet {

AboveMap::AboveMap(RouteFocus& routes) : m_routes(routes)
{
    setObjectName("aboveMap");
    setAccessibleName(tr("The route from above"));
    setToolTip(tr("Click to set the goal; drag to try a waypoint"));
    setCursor(Qt::CrossCursor);
    setMinimumHeight(96);
    connect(&routes, &RouteFocus::changed, this, qOverload<>(&QWidget::update));
    connect(&routes, &RouteFocus::emphasisChanged, this, qOverload<>(&QWidget::update));
}

void AboveMap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = themeOf(*this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.window);
    if (!m_routes.plan())
        return;
    const AboveView view(rect());
    view.paintGround(painter, m_routes.plan()->grid, theme);
    for (const RouteDrawing& drawing : drawingsOf(m_routes))
        view.paintRoute(painter, drawing);
    view.paintScaleBar(painter, theme);
    if (const auto goal = m_routes.request().goal)
        paintRouteHandle(painter, view.toView(*goal), routeColour(RouteStyle::Chosen));
    if (const auto waypoint = m_routes.waypoint())
        paintRouteHandle(painter, view.toView(*waypoint), routeColour(RouteStyle::Alternative));
}

void AboveMap::mousePressEvent(QMouseEvent* event)
{
    m_pressPosition = event->position();
    m_isDragging = false;
}

void AboveMap::mouseMoveEvent(QMouseEvent* event)
{
    m_isDragging =
        m_isDragging || (event->position() - m_pressPosition).manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging && rect().contains(event->position().toPoint()))
        m_routes.setWaypoint(AboveView(rect()).toGround(event->position()));
}

void AboveMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_isDragging)
        m_routes.setGoal(AboveView(rect()).toGround(event->position()));
}

} // namespace beliefnet
