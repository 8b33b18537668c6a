// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/planner.h"

#include "model/route/comparison.h"
#include "model/route/search.h"

#include <opencv2/imgproc.hpp>

namespace beliefnet {
namespace {

/// Raises the cost of the ground along a route, so that the next search looks elsewhere.
void discourage(const GroundGrid& grid, const Route& route, Caution caution, CostMaps& costs)
{
    std::vector<Cell> cells;
    for (const GroundPoint point : route.points)
        cells.push_back(grid.cellAt(point));
    cv::Mat1b corridor(grid.size(), 0);
    cv::polylines(corridor, cells, false, 1, cvRound(2 * grid.vehicle().width.value / GroundGrid::cellSize));
    cv::add(costs.body, worthOfProgress(grid, caution) / 4, costs.body, corridor);
}

/// Whether the two part by half a vehicle, and either cross different ground or have something worse between them.
bool areDistinct(const GroundGrid& grid, const Route& one, const Route& other)
{
    const float width = grid.vehicle().width.value;
    const auto differences = compareRoutes(one, other).differences;
    const auto drivesMore = [&](float sign) {
        return std::ranges::any_of(differences, [&](const Difference& difference) {
            return sign * difference.extraLength.value >= width / 2;
        });
    };
    // A mere detour has more of the same ground, and less of none.
    const bool crossesOtherGround = (drivesMore(1) && drivesMore(-1)) || one.worstLevel() != other.worstLevel();
    return widestGap(one, other) >= width / 2 && (crossesOtherGround || dividerBetween(grid, one, other));
}

} // namespace

Route planRoute(const GroundGrid& grid, const RouteRequest& request)
{
    if (!request.goal && !request.waypoint)
        return searchAhead(grid, request.caution).route;
    const CostMaps costs = costMapsOf(grid, {request.caution});
    if (request.goal)
        return searchToGoal(grid, costs, request.caution, *request.goal, request.waypoint);

    if (const Route usual = searchAhead(grid, request.caution).route;
        usual.found && usual.points.back().y > request.waypoint->y) {
        Route through = searchToGoal(grid, costs, request.caution, usual.points.back(), request.waypoint);
        if (through.found) {
            through.ending = usual.ending;
            through.blocker = usual.blocker;
            return through;
        }
    }
    return searchToGoal(grid, costs, request.caution, *request.waypoint);
}

std::vector<Route> planAlternatives(const GroundGrid& grid, const RouteRequest& request, const Route& chosen)
{
    constexpr std::size_t most = 3;
    constexpr float mostTimesSlower = 3;
    if (!chosen.found)
        return {};
    const DrivingRules rules =
        request.goal || request.waypoint ? DrivingRules{request.caution} : searchAhead(grid, request.caution).rules;

    std::vector<Route> alternatives;
    const auto search = [&](const CostMaps& costs) {
        return searchToGoal(grid, costs, request.caution, chosen.points.back());
    };
    const auto consider = [&](Route route) {
        const auto isDistinct = [&](const Route& other) { return areDistinct(grid, other, route); };
        if (route.found && alternatives.size() < most && route.seconds() <= mostTimesSlower * chosen.seconds() &&
            isDistinct(chosen) && std::ranges::all_of(alternatives, isDistinct)) {
            route.ending = chosen.ending;
            route.blocker = chosen.blocker;
            alternatives.push_back(std::move(route));
        }
    };
    for (const Caution caution : {fastest, safest}) {
        DrivingRules other = rules;
        other.caution = caution;
        consider(search(costMapsOf(grid, other)));
    }
    DrivingRules direct = rules;
    direct.mindsLevels = false;
    consider(search(costMapsOf(grid, direct)));

    // A search that is pushed off the ways found so far counts only if it goes round the other side of something.
    CostMaps costs = costMapsOf(grid, rules);
    Route elsewhere = chosen;
    for (int round = 0; round < 2 && elsewhere.found; ++round) {
        discourage(grid, elsewhere, request.caution, costs);
        elsewhere = search(costs);
        if (dividerBetween(grid, chosen, elsewhere))
            consider(elsewhere);
    }
    std::ranges::stable_sort(alternatives, {}, &Route::seconds);
    return alternatives;
}

} // namespace beliefnet
