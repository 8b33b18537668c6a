// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/route_painter.h"
#include "views/route/route_focus.h"

namespace beliefnet {

/// Every route to draw for the shown frame, bottom first. They refer to the focus, which has a plan.
inline std::vector<RouteDrawing> drawingsOf(const RouteFocus& routes)
{
    const Metres width = routes.plan()->grid.vehicle().width;
    const Route& chosen = routes.route();
    std::vector<RouteDrawing> drawings;
    if (const Route* earlier = routes.earlier())
        drawings.push_back({earlier->points, width, RouteStyle::Earlier});
    drawings.push_back(
        {chosen.points, width, RouteStyle::Chosen,
         routes.litLeg() ? pointsOf(chosen, chosen.legs[*routes.litLeg()]) : std::span<const GroundPoint>(),
         chosen.blocker.has_value()});
    if (const auto& logged = routes.plan()->logged)
        drawings.push_back({logged->route.points, width, RouteStyle::Logged});
    if (const auto& compared = routes.comparedRoute())
        drawings.push_back({compared->points, width, RouteStyle::Alternative, {}, !compared->found});
    return drawings;
}

} // namespace beliefnet
