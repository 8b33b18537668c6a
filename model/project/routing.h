// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"
#include "model/route/planner.h"

namespace beliefnet {

/// By region index: the driven levels, the model's doubt where no label settles the level, and what may be a person.
std::vector<RegionRating> rateRegions(const AssessedFrame& frame, const Dataset& dataset);

/// Keep it while the frame's answers and the vehicle stay the same, and give it to `planRoute` for each request.
GroundGrid groundGridOf(const AssessedFrame& frame, const Dataset& dataset, const Vehicle& vehicle);

/// Where a goal or a waypoint that is given as a pixel lies. The error says why the pixel shows no ground.
Result<GroundPoint> groundPointOf(const AssessedFrame& frame, Pixel pixel);

/// The route to what a pixel shows. Unlike a goal on the ground, that may be a treetop or the sky, which is then what
/// blocks it. The error says that the pixel is outside the picture.
Result<Route> planRouteToPixel(const AssessedFrame& frame, const GroundGrid& grid, Pixel pixel, RouteRequest request);

} // namespace beliefnet
