// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/footing.h"

namespace beliefnet {
namespace {

/// No mask is exact to a cell, so a tyre on the edge between two drivable regions counts as on the better.
Place placeUnderTyre(const GroundGrid& grid, GroundPoint position, GroundPoint right)
{
    Place best = grid.place(grid.cellAt(position));
    if (best.cover != Cover::Drivable)
        return best;
    for (const float side : {-0.07F, 0.07F, -0.15F, 0.15F}) {
        const Place beside = grid.place(grid.cellAt(position + right * side));
        if (beside.cover == Cover::Drivable && beside.level < best.level)
            best = beside;
    }
    return best;
}

} // namespace

float wheelOffset(const Vehicle& vehicle)
{
    return 0.4F * vehicle.width.value;
}

float neededClearance(const Vehicle& vehicle)
{
    return vehicle.width.value / 2 + planningMargin;
}

float neededStandOff(const Vehicle& vehicle)
{
    return neededClearance(vehicle) + vehicle.standOff.value;
}

GroundPoint unitOf(GroundPoint direction)
{
    return direction / std::hypot(direction.x, direction.y);
}

GroundPoint rightOf(GroundPoint direction)
{
    return unitOf({direction.y, -direction.x});
}

int severityOf(const Place& place)
{
    if (place.cover == Cover::AssumedClear)
        return -1;
    const int level = place.level.value_or(freeLevel).value();
    return place.cover == Cover::Drivable ? level : static_cast<int>(indexOf(place.cover) * Level::count) + level;
}

std::array<Place, 2> placesUnderWheels(const GroundGrid& grid, GroundPoint position, GroundPoint direction)
{
    const GroundPoint right = rightOf(direction);
    const GroundPoint toWheel = right * wheelOffset(grid.vehicle());
    return {placeUnderTyre(grid, position - toWheel, right), placeUnderTyre(grid, position + toWheel, right)};
}

std::vector<Leg> legsAlong(const GroundGrid& grid, std::span<const GroundPoint> points)
{
    std::vector<Leg> legs;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const GroundPoint step = points[index] - points[index - 1];
        const auto [left, right] = placesUnderWheels(grid, points[index], step);
        // Of two equally good wheel tracks, the leg stays with the one that it is on.
        const auto rank = [&](const Place& place) {
            return std::pair(severityOf(place), !legs.empty() && legs.back().place == place);
        };
        const Place& place = rank(right) > rank(left) ? right : left;

        const bool staysOnLeg = !legs.empty() && (legs.back().place == place ||
                                                  (isPassable(legs.back().place.cover) && isPassable(place.cover) &&
                                                   legs.back().place.cover != place.cover));
        if (!staysOnLeg)
            legs.push_back({.place = place, .firstPoint = index - 1});
        else if (place.cover == Cover::Drivable)
            legs.back().place = place;
        legs.back().length.value += std::hypot(step.x, step.y);
        legs.back().lastPoint = index;
    }
    for (Leg& leg : legs) {
        if (leg.place.cover == Cover::Drivable && grid.speedAt(*leg.place.level) > 0)
            leg.seconds = leg.length.value / grid.speedAt(*leg.place.level);
    }
    return legs;
}

std::optional<Blocker> nearestHazard(const GroundGrid& grid, GroundPoint position, Hazard hazard)
{
    const Cell centre = grid.cellAt(position);
    if (!grid.contains(centre))
        return std::nullopt;
    const cv::Mat1f& distances = hazard == Hazard::NotPassable ? grid.clearance() : grid.standOffClearance();
    const int reach = cvCeil(distances(centre) / GroundGrid::cellSize) + 1;
    const cv::Rect around =
        cv::Rect(centre - Cell(reach, reach), centre + Cell(reach + 1, reach + 1)) & cv::Rect({}, grid.size());
    std::optional<Cell> nearest;
    for (Cell cell = around.tl(); cell.y < around.br().y; ++cell.y) {
        for (cell.x = around.x; cell.x < around.br().x; ++cell.x) {
            if (distances(cell) == 0 && (!nearest || cv::norm(cell - centre) < cv::norm(*nearest - centre)))
                nearest = cell;
        }
    }
    if (!nearest)
        return std::nullopt;
    return Blocker{grid.place(*nearest), grid.centreOf(*nearest)};
}

} // namespace beliefnet
