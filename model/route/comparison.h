// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"

namespace beliefnet {

/// A region that one route drives on for longer than the other.
struct Difference {
    Place place;
    /// The other route's less the chosen one's.
    Metres extraLength;
    float extraSeconds = 0;
};

/// Another route against the chosen one.
struct RouteComparison {
    /// The other route's less the chosen one's.
    float extraSeconds = 0;
    Metres extraLength;
    std::optional<Level> chosenWorst;
    std::optional<Level> otherWorst;
    /// What the other route drives more of, worst first; then what the chosen one drives more of, worst first.
    std::vector<Difference> differences;
};

RouteComparison compareRoutes(const Route& chosen, const Route& other);

/// For planned routes: the most metres by which the two are apart, side by side.
float widestGap(const Route& one, const Route& other);
/// For planned routes: the thing between the two that neither drives on and that is worse than both, if there is one.
std::optional<Place> dividerBetween(const GroundGrid& grid, const Route& one, const Route& other);

enum class Passing : std::uint8_t { Left, Right, Through, Along };

/// What tells a route from the others: "left of the puddle", "through the tall grass", "along the gravel".
struct Landmark {
    Passing passing = Passing::Along;
    /// Without a region, `Left` and `Right` compare the route with the others.
    Place place;
};

/// One for each route, in order. The first route is the chosen one.
std::vector<Landmark> findLandmarks(const GroundGrid& grid, std::span<const Route> routes);

} // namespace beliefnet
