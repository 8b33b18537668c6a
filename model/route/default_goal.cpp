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
/// Metres before a person's stand-off from which leaving the track counts as passing the person.
constexpr float approachLength = 5;

bool isOnTrack(const GroundGrid& grid, const Place& place)
{
    return place.cover == Cover::Drivable && grid.ratings()[indexOf(*place.region)].isTrack;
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

    bool isChoosy = true;
    const auto best = [&](float worth, float leastProgress) {
        const Lattice::Arrival* winner = &lattice.arrivals().front();
        float highest = std::numeric_limits<float>::lowest();
        for (const Lattice::Arrival& arrival : lattice.arrivals()) {
            const float progress = progressAt(grid, arrival.cell);
            if (const float gain = worth * progress - arrival.cost;
                gain > highest && progress >= leastProgress &&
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
    if (progress > planningRange.value - 0.5F)
        return {lattice.pathTo(end).cells, isChoosy};

    // The furthest point of a dead end is in some corner. Aim short of it, then roll straight on while that is allowed.
    constexpr float corner = 1.5F;
    end = best(0, std::max(progress - corner, std::min(progress, usefulLength)));
    std::vector<Cell> cells = lattice.pathTo(end).cells;
    const Cell step(end.shift, lattice.rowsPerStage());
    while (progressAt(grid, cells.back()) < planningRange.value &&
           std::isfinite(lattice.stepCost(cells.back(), end.shift)) &&
           (!isChoosy || isGoodEnd(grid, cells.back() + step, step)))
        cells.push_back(cells.back() + step);
    return {cells, isChoosy};
}

Stop stopAfter(const GroundGrid& grid, const Advance& advance, const DrivingRules& rules)
{
    constexpr float lookAhead = 3;
    const std::vector<Cell>& cells = advance.cells;
    if (!cells.empty() && progressAt(grid, cells.back()) > planningRange.value - 0.5F)
        return {Ending::Range};
    const GroundPoint end = cells.empty() ? GroundPoint() : grid.centreOf(cells.back());
    const GroundPoint heading = cells.size() < 2 ? GroundPoint(0, 1) : unitOf(cells.back() - cells[cells.size() - 2]);
    const GroundPoint beyond = end + heading * lookAhead;

    // A person just beyond difficult ground is what matters, and is often why that ground is rated so.
    const auto hazard = firstStopOn(grid, end, beyond, [](const Place&) { return true; });
    if (hazard && hazard->ending == Ending::Wait)
        return *hazard;
    const auto stop = firstStopOn(grid, end, beyond, [&](const Place& place) {
        return place.level <= rules.ceiling && (!advance.isChoosy || isGoodToEndOn(grid, place)) &&
               (!rules.trackOnlyFromRow || isOnTrack(grid, place));
    });
    if (stop)
        return *stop;
    // Ground that only grazes a wheel can slip between the samples.
    for (const float side : {-GroundGrid::cellSize, GroundGrid::cellSize}) {
        const GroundPoint aside = rightOf(heading) * side;
        if (const auto grazed = firstStopOn(grid, end + aside, beyond + aside,
                                            [&](const Place& place) { return isGoodToEndOn(grid, place); }))
            return *grazed;
    }
    return {Ending::Blocked, nearestHazard(grid, end, Hazard::NotPassable)};
}

Route finish(const GroundGrid& grid, std::span<const Cell> cells, const Stop& stop)
{
    constexpr float leastSeenLength = 1;
    Route route = routeAlong(grid, cells);
    route.ending = stop.ending;
    route.blocker = stop.blocker;
    route.found = stop.ending != Ending::Wait &&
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
        if (isOnTrack(grid, wheels[0]) || isOnTrack(grid, wheels[1])) {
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
        return {finish(grid, wish.cells, stopAfter(grid, wish, rules)), rules};

    const auto before = std::span(wish.cells).first(encounter->cellsBefore);
    if (encounter->comesByTrack)
        rules.trackOnlyFromRow = before.back().y - cvRound(approachLength / GroundGrid::cellSize);
    if (const Advance passing = advanceUnder(grid, rules); !passing.cells.empty()) {
        const Stop stop = stopAfter(grid, passing, rules);
        if (stop.ending == Ending::Range || grid.centreOf(passing.cells.back()).y > encounter->person.position.y)
            return {finish(grid, passing.cells, stop), rules};
    }
    return {finish(grid, before, {Ending::Wait, encounter->person}), rules};
}

} // namespace beliefnet
