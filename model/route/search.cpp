// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/search.h"

#include "model/route/footing.h"
#include "model/route/smoothing.h"

namespace beliefnet {
namespace {

GroundPoint withinRange(GroundPoint point)
{
    const auto distance = static_cast<float>(cv::norm(point));
    // The slack lets a default route's end, which is the first stage past the range, serve as a goal.
    return distance > planningRange.value + 1.5F ? point * (planningRange.value / distance) : point;
}

/// A metre off the goal costs more than any detour that is worth making.
const Lattice::Arrival* nearestArrival(const Lattice& lattice, Cell goal)
{
    constexpr double costPerCell = 10;
    const auto& arrivals = lattice.arrivals();
    const auto nearest = std::ranges::min_element(arrivals, {}, [&](const Lattice::Arrival& arrival) {
        return cv::norm(arrival.cell - goal) * costPerCell + std::log1p(arrival.cost);
    });
    return nearest == arrivals.end() ? nullptr : &*nearest;
}

/// Whether the vehicle, there, stands over the point.
bool covers(const GroundGrid& grid, GroundPoint position, GroundPoint point)
{
    return cv::norm(position - point) <= std::max(grid.vehicle().width.value / 2, 2 * GroundGrid::cellSize);
}

} // namespace

std::optional<Stop> stopAt(const GroundGrid& grid, GroundPoint position, GroundPoint heading,
                           const GroundFilter& isAcceptable)
{
    const Cell cell = grid.cellAt(position);
    if (!grid.contains(cell))
        return Stop{Ending::Blocked, Blocker{{}, position}};
    if (grid.standOffClearance()(cell) < neededStandOff(grid.vehicle()))
        return Stop{Ending::Wait, nearestHazard(grid, position, Hazard::NeedsStandOff)};
    if (grid.clearance()(cell) < neededClearance(grid.vehicle()))
        return Stop{Ending::Blocked, nearestHazard(grid, position, Hazard::NotPassable)};
    GroundPoint toWheel = -rightOf(heading) * wheelOffset(grid.vehicle());
    for (const Place& place : placesUnderWheels(grid, position, heading)) {
        if (isAcceptable && place.cover == Cover::Drivable && !isAcceptable(place))
            return Stop{Ending::Difficult, Blocker{place, position + toWheel}};
        toWheel = -toWheel;
    }
    return std::nullopt;
}

std::optional<Stop> firstStopOn(const GroundGrid& grid, GroundPoint from, GroundPoint to)
{
    const int count = cvCeil(cv::norm(to - from) / GroundGrid::cellSize);
    for (int index = 1; index <= count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        if (auto stop = stopAt(grid, from + (to - from) * share, to - from))
            return stop;
    }
    return std::nullopt;
}

Route searchToGoal(const GroundGrid& grid, const CostMaps& costs, Caution caution, GroundPoint goal,
                   std::optional<GroundPoint> waypoint)
{
    const GroundPoint target = withinRange(goal);
    const Cell targetCell = grid.cellAt(target);
    Lattice lattice(grid, costs, steeringCost(caution), targetCell.y);
    if (waypoint)
        lattice.requirePassing(grid.cellAt(*waypoint));
    lattice.sweep(targetCell.y);

    const Lattice::Arrival* arrival = nearestArrival(lattice, targetCell);
    Route route = arrival ? routeAlong(grid, smoothPath(grid, lattice.pathTo(*arrival).cells)) : Route();
    const auto passes = [&](GroundPoint point) {
        return std::ranges::any_of(route.points, [&](GroundPoint position) { return covers(grid, position, point); });
    };
    const bool missesWaypoint = waypoint && !passes(*waypoint);
    route.found = !missesWaypoint && passes(target);
    if (route.found) {
        route.ending = target == goal ? Ending::Goal : Ending::Range;
        return route;
    }
    const GroundPoint end = arrival ? grid.centreOf(arrival->cell) : GroundPoint();
    const GroundPoint missed = missesWaypoint ? withinRange(*waypoint) : target;
    const Stop stop = firstStopOn(grid, end, missed).value_or(Stop{Ending::TooSharp});
    route.ending = stop.ending;
    route.blocker = stop.blocker;
    return route;
}

} // namespace beliefnet
