// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/lattice.h"

/// What the default goal, a chosen goal and the alternatives share.
namespace beliefnet {

/// Why a route cannot go on.
struct Stop {
    Ending ending = Ending::Blocked;
    std::optional<Blocker> blocker;
};

/// What the vehicle would meet first on the straight line between two points, if its wheels kept to `isAcceptable`.
std::optional<Stop> firstStopOn(const GroundGrid& grid, GroundPoint from, GroundPoint to,
                                const std::function<bool(const Place&)>& isAcceptable);

/// The cheapest route to a goal, through a waypoint if there is one. If there is none, the one that comes nearest.
Route searchToGoal(const GroundGrid& grid, const CostMaps& costs, Caution caution, GroundPoint goal,
                   std::optional<GroundPoint> waypoint = {});

struct DefaultRoute {
    Route route;
    /// What it had to keep to. Other ways to the same place must too.
    DrivingRules rules;
};

/// As far ahead as is sensible.
DefaultRoute searchAhead(const GroundGrid& grid, Caution caution);

} // namespace beliefnet
