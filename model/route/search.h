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

/// Which drivable ground the wheels may be on.
using GroundFilter = std::function<bool(const Place&)>;

/// What keeps the vehicle from being there, facing that way.
std::optional<Stop> stopAt(const GroundGrid& grid, GroundPoint position, GroundPoint heading,
                           const GroundFilter& isAcceptable = {});
/// The first hazard or stand-off that the vehicle would meet on the straight line between two points.
std::optional<Stop> firstStopOn(const GroundGrid& grid, GroundPoint from, GroundPoint to);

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
