// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"

namespace beliefnet {

/// The cheapest route that keeps the promises in `docs/routes.md`. Quick enough to follow a slider or a drag.
Route planRoute(const GroundGrid& grid, const RouteRequest& request = {});

/// Up to three other ways to where `chosen` ends, quickest first. Each crosses other ground than the rest do, or passes
/// something on its other side, so there may be none. It takes several times as long as `planRoute`.
std::vector<Route> planAlternatives(const GroundGrid& grid, const RouteRequest& request, const Route& chosen);

} // namespace beliefnet
