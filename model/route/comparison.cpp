// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/comparison.h"

#include "model/route/footing.h"

namespace beliefnet {
namespace {

/// Planned routes have one point on each row of the grid.
std::size_t sharedRows(const Route& one, const Route& other)
{
    return std::min(one.points.size(), other.points.size());
}

bool drivesOn(const Route& route, const Place& place)
{
    return std::ranges::any_of(route.legs, [&](const Leg& leg) { return leg.place.region == place.region; });
}

bool isLeftOf(const Route& one, const Route& other)
{
    float sum = 0;
    for (std::size_t row = 0; row < sharedRows(one, other); ++row)
        sum += one.points[row].x - other.points[row].x;
    return sum < 0;
}

/// The worst region that `route` drives more of than `other` does.
std::optional<Place> ownGround(const Route& route, const Route& other)
{
    const auto differences = compareRoutes(other, route).differences;
    if (differences.empty() || differences.front().extraLength.value <= 0)
        return std::nullopt;
    return differences.front().place;
}

Landmark landmarkOf(const GroundGrid& grid, const Route& route, const Route& other)
{
    const Passing side = isLeftOf(route, other) ? Passing::Left : Passing::Right;
    const auto own = ownGround(route, other);
    const auto avoided = ownGround(other, route);
    if (const auto divider = dividerBetween(grid, route, other))
        return {side, *divider};
    if (own && (!avoided || own->level >= avoided->level)) {
        const bool isWorse = own->level > (avoided ? avoided->level : other.worstLevel());
        return {grid.ratings()[indexOf(*own->region)].isTrack && !isWorse ? Passing::Along : Passing::Through, *own};
    }
    return {side, avoided.value_or(Place())};
}

} // namespace

RouteComparison compareRoutes(const Route& chosen, const Route& other)
{
    RouteComparison result{other.seconds() - chosen.seconds(),
                           {other.length().value - chosen.length().value},
                           chosen.worstLevel(),
                           other.worstLevel(),
                           {}};
    std::vector<Difference>& differences = result.differences;
    for (const auto& [route, sign] : {std::pair(&chosen, -1.0F), std::pair(&other, 1.0F)}) {
        for (const Leg& leg : route->legs) {
            auto difference = std::ranges::find(differences, leg.place, &Difference::place);
            if (difference == differences.end())
                difference = differences.insert(difference, {leg.place});
            difference->extraLength.value += sign * leg.length.value;
            difference->extraSeconds += sign * leg.seconds;
        }
    }
    // A short stretch matters only if it is the one route's alone.
    constexpr float noticeable = 0.5F;
    std::erase_if(differences, [&](const Difference& difference) {
        const Place& place = difference.place;
        return !place.region || (std::abs(difference.extraLength.value) < noticeable && drivesOn(chosen, place) &&
                                 drivesOn(other, place));
    });
    std::ranges::stable_sort(differences, std::greater(), [](const Difference& difference) {
        return std::tuple(difference.extraLength.value > 0, severityOf(difference.place),
                          std::abs(difference.extraLength.value));
    });
    return result;
}

float widestGap(const Route& one, const Route& other)
{
    float widest = 0;
    for (std::size_t row = 0; row < sharedRows(one, other); ++row)
        widest = std::max(widest, std::abs(one.points[row].x - other.points[row].x));
    return widest;
}

std::optional<Place> dividerBetween(const GroundGrid& grid, const Route& one, const Route& other)
{
    const float halfWidth = grid.vehicle().width.value / 2;
    const auto worst = std::max(one.worstLevel(), other.worstLevel());
    // Nobody would steer round a drivable patch of fewer cells than this.
    constexpr int leastCells = 15;
    std::vector<int> cellsByRegion(grid.ratings().size());
    std::optional<Place> divider;
    for (std::size_t row = 0; row < sharedRows(one, other); ++row) {
        const auto [left, right] = std::minmax(one.points[row].x, other.points[row].x);
        const int lastColumn = grid.cellAt({right - halfWidth, 0}).x;
        for (Cell cell = grid.cellAt({left + halfWidth, one.points[row].y}); cell.x <= lastColumn; ++cell.x) {
            const Place place = grid.place(cell);
            if (!place.region || (isPassable(place.cover) && place.level <= worst))
                continue;
            if ((!isPassable(place.cover) || ++cellsByRegion[indexOf(*place.region)] >= leastCells) &&
                (!divider || severityOf(place) > severityOf(*divider)))
                divider = place;
        }
    }
    return divider;
}

std::vector<Landmark> findLandmarks(const GroundGrid& grid, std::span<const Route> routes)
{
    std::vector<Landmark> landmarks;
    for (const Route& route : routes) {
        if (!landmarks.empty())
            landmarks.push_back(landmarkOf(grid, route, routes.front()));
        else if (routes.size() > 1)
            landmarks.push_back(landmarkOf(grid, route, routes[1]));
        else if (route.legs.empty())
            landmarks.emplace_back();
        else
            landmarks.push_back({Passing::Along, std::ranges::max(route.legs, {}, &Leg::length).place});
    }
    return landmarks;
}

} // namespace beliefnet
