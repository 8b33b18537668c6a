// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/footing.h"
#include "model/route/search.h"
#include "model/route/smoothing.h"

namespace beliefnet {
namespace {

/// The hardest ground that the default goal leads onto, and the hardest off the track that it likes to end on.
constexpr Level hardestSensible{6};
constexpr Level hardestToEndOn{4};
/// A route of this many metres is not made longer by ending on worse ground.
constexpr float usefulLength = 8;
/// A route that ends within this many metres of the planning range has reached it.
constexpr float rangeSlack = 0.3F;
/// Metres before a person's stand-off from which leaving the track counts as passing the person.
constexpr float approachLength = 5;

bool isOnTrack(const GroundGrid& grid, const Place& place)
{
    return place.cover == Cover::Drivable && grid.ratings()[indexOf(*place.region)].isTrack;
}

bool mayPassOn(const GroundGrid& grid, const Place& place)
{
    return place.cover == Cover::Drivable && isFitForPassing(grid.ratings()[indexOf(*place.region)]);
}

bool isGoodToEndOn(const GroundGrid& grid, const Place& place)
{
    return place.level <= hardestToEndOn || (isOnTrack(grid, place) && place.level <= hardestSensible);
}

bool isGoodEnd(const GroundGrid& grid, Cell cell, Cell step)
{
    return std::ranges::all_of(placesUnderWheels(grid, grid.centreOf(cell), GroundPoint(step)),
                               [&](const Place& place) { return isGoodToEndOn(grid, place); });
}

float progressAt(const GroundGrid& grid, Cell cell)
{
    return std::min(static_cast<float>(cv::norm(grid.centreOf(cell))), planningRange.value);
}

/// What lies beyond the range is not charged for, since it earns nothing. Of two equal ends, the one ahead is better.
float costOfEnding(const GroundGrid& grid, const Lattice::Arrival& arrival)
{
    constexpr float perMetreAside = 0.1F;
    const GroundPoint end = grid.centreOf(arrival.cell);
    const float shareInRange = planningRange.value / std::max(planningRange.value, std::hypot(end.x, end.y));
    return arrival.cost * shareInRange + perMetreAside * std::abs(end.x);
}

struct Advance {
    std::vector<Cell> cells;
    /// Whether it keeps to ends that are good.
    bool isChoosy = false;
};

/// The way whose progress is worth most after its cost.
Advance advanceUnder(const GroundGrid& grid, const DrivingRules& rules)
{
    Lattice lattice(grid, costMapsOf(grid, rules), steeringCost(rules.caution));
    lattice.sweep(grid.cellAt({0, planningRange.value}).y);
    if (lattice.arrivals().empty())
        return {};

    const auto overshoots = [&](const Lattice::Arrival& arrival) {
        return progressAt(grid, arrival.cell - Cell(arrival.shift, lattice.rowsPerStage())) == planningRange.value;
    };
    bool isChoosy = true;
    const auto best = [&](float worth, float leastProgress) {
        const Lattice::Arrival* winner = &lattice.arrivals().front();
        float highest = std::numeric_limits<float>::lowest();
        for (const Lattice::Arrival& arrival : lattice.arrivals()) {
            const float progress = progressAt(grid, arrival.cell);
            if (const float gain = worth * progress - costOfEnding(grid, arrival);
                gain > highest && progress >= leastProgress && !overshoots(arrival) &&
                (!isChoosy || isGoodEnd(grid, arrival.cell, {arrival.shift, lattice.rowsPerStage()}))) {
                highest = gain;
                winner = &arrival;
            }
        }
        return *winner;
    };
    const float worth = worthOfProgress(grid, rules.caution);
    Lattice::Arrival end = best(worth, 0);
    if (progressAt(grid, end.cell) < usefulLength) {
        isChoosy = false;
        end = best(worth, 0);
    }
    const float progress = progressAt(grid, end.cell);
    if (progress > planningRange.value - rangeSlack)
        return {lattice.pathTo(end).cells, isChoosy};

    // The furthest point of a dead end is in some corner. Aim short of it, and roll straight on from there.
    constexpr float corner = 1.5F;
    end = best(0, std::max(progress - corner, std::min(progress, usefulLength)));
    return {lattice.pathTo(end).cells, isChoosy};
}

/// Goes straight on from the last point, a row at a time, for as long as it may.
Stop rollOn(const GroundGrid& grid, std::vector<GroundPoint>& points, const GroundFilter& isAcceptable)
{
    constexpr float lookAhead = 3;
    const GroundPoint step =
        points.size() < 2 ? GroundPoint(0, GroundGrid::cellSize) : points.back() - points[points.size() - 2];
    while (cv::norm(points.back()) < planningRange.value - rangeSlack) {
        const GroundPoint end = points.back();
        if (const auto stop = stopAt(grid, end + step, step, isAcceptable)) {
            // A person just beyond is what matters, and is often why the ground between is rated as difficult.
            const auto beyond = firstStopOn(grid, end, end + unitOf(step) * lookAhead);
            return beyond && beyond->ending == Ending::Wait ? *beyond : *stop;
        }
        points.push_back(end + step);
    }
    return {Ending::Range};
}

/// Smoothing may shift a wheel that only grazed difficult ground onto it. The route then ends there.
std::optional<Stop> cutBeforeDifficultGround(const GroundGrid& grid, std::vector<GroundPoint>& points)
{
    for (std::size_t index = 1; index < points.size(); ++index) {
        const GroundPoint position = points[index];
        for (const Place& place : placesUnderWheels(grid, position, position - points[index - 1])) {
            if (place.level > hardestSensible) {
                points.resize(index);
                return Stop{Ending::Difficult, Blocker{place, position}};
            }
        }
    }
    return std::nullopt;
}

/// The route along a way, and on from there unless it is known why it must stop.
Route finish(const GroundGrid& grid, const Advance& advance, const DrivingRules& rules, std::optional<Stop> stop = {})
{
    constexpr float leastSeenLength = 1;
    std::vector<GroundPoint> points = smoothPath(grid, advance.cells);
    if (const auto cut = cutBeforeDifficultGround(grid, points); !stop)
        stop = cut;
    if (!stop) {
        stop = rollOn(grid, points, [&](const Place& place) {
            return place.level <= hardestSensible && (!advance.isChoosy || isGoodToEndOn(grid, place)) &&
                   (!rules.trackOnlyFromRow || mayPassOn(grid, place));
        });
    }
    Route route = routeAlong(grid, std::move(points));
    route.ending = stop->ending;
    route.blocker = stop->blocker;
    route.found = stop->ending != Ending::Wait &&
                  route.length().value >= bonnetRange(grid.camera(), grid.pictureSize()).value + leastSeenLength;
    return route;
}

/// Where a way that ignores the stand-off first has to do with a person.
struct Encounter {
    /// How many of the way's cells come before it.
    std::size_t cellsBefore = 0;
    Blocker person;
    bool comesByTrack = false;
};

/// A cell of the track on this row that is within a stand-off.
std::optional<Cell> trackWithinStandOff(const GroundGrid& grid, int row)
{
    for (Cell cell(0, row); cell.x < grid.size().width; ++cell.x) {
        if (grid.standOffClearance()(cell) < grid.vehicle().standOff.value && isOnTrack(grid, grid.place(cell)))
            return cell;
    }
    return std::nullopt;
}

/// The way enters a stand-off, or it has left its track where level 10 is close to that.
std::optional<Encounter> firstEncounter(const GroundGrid& grid, std::span<const Cell> cells)
{
    std::size_t cellsUpToTrack = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell from = index > 0 ? cells[index - 1] : Cell(cells[0].x, -1);
        const Cell step = cells[index] - from;
        const int count = std::max(step.y, std::abs(step.x));
        for (int sample = 1; sample <= count; ++sample) {
            const Cell cell = from + Cell(cv::Point2f(step) * static_cast<float>(sample) / static_cast<float>(count));
            if (grid.standOffClearance()(cell) < neededStandOff(grid.vehicle()))
                return Encounter{index, *nearestHazard(grid, grid.centreOf(cell), Hazard::NeedsStandOff),
                                 cellsUpToTrack > 0};
        }
        const auto wheels = placesUnderWheels(grid, grid.centreOf(cells[index]), GroundPoint(step));
        if (mayPassOn(grid, wheels[0]) || mayPassOn(grid, wheels[1])) {
            cellsUpToTrack = index + 1;
        } else if (const auto track = cellsUpToTrack > 0 ? trackWithinStandOff(grid, cells[index].y) : std::nullopt) {
            const Blocker person = *nearestHazard(grid, grid.centreOf(*track), Hazard::NeedsStandOff);
            if (person.place.level == keepClearLevel)
                return Encounter{cellsUpToTrack, person, true};
        }
    }
    return std::nullopt;
}

} // namespace

DefaultRoute searchAhead(const GroundGrid& grid, Caution caution)
{
    // First find where the vehicle would go if it could brush past people. Most often that is near none.
    DrivingRules rules{.caution = caution, .ceiling = hardestSensible, .keepsStandOff = false};
    const Advance wish = advanceUnder(grid, rules);
    rules.keepsStandOff = true;
    const auto encounter = firstEncounter(grid, wish.cells);
    if (!encounter)
        return {finish(grid, wish, rules), rules};

    Advance before = wish;
    before.cells.resize(encounter->cellsBefore);
    if (encounter->comesByTrack)
        rules.trackOnlyFromRow = before.cells.back().y - cvRound(approachLength / GroundGrid::cellSize);
    const Route passing = finish(grid, advanceUnder(grid, rules), rules);
    if (!passing.points.empty() &&
        (passing.ending == Ending::Range || passing.points.back().y > encounter->person.position.y))
        return {passing, rules};
    return {finish(grid, before, rules, Stop{Ending::Wait, encounter->person}), rules};
}

} // namespace beliefnet
