// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"

namespace beliefnet {

/// What a search may drive on, and what it minds.
struct DrivingRules {
    Caution caution = balanced;
    /// No wheel goes on a higher level.
    Level ceiling{8};
    /// Only a search for what a person is in the way of goes without.
    bool keepsStandOff = true;
    /// From this row on, both wheels stay on ground that is fit for passing.
    std::optional<int> trackOnlyFromRow;
    /// If not, all drivable ground costs the same, which gives the most direct way.
    bool mindsLevels = true;
};

/// What counts as the track when passing a person: the trail, and open ground of level 2 or better, such as a lawn.
bool isFitForPassing(const RegionRating& rating);

/// The cost of a metre at each cell, as the metres of level 0 that take as long. Infinite where it is forbidden.
struct CostMaps {
    /// For a wheel there: time, and the risk of that ground.
    cv::Mat1f wheel;
    /// For the vehicle's middle there: the risk of what it straddles and of what is close by.
    cv::Mat1f body;
};

CostMaps costMapsOf(const GroundGrid& grid, const DrivingRules& rules);

/// What a metre of progress is worth to the default goal: a little more than a metre of level 6 costs.
float worthOfProgress(const GroundGrid& grid, Caution caution);
/// Of one change of heading.
float steeringCost(Caution caution);

} // namespace beliefnet
