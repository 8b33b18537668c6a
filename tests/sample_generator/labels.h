// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "truth.h"
#include "weather.h"

namespace beliefnet::sample {

struct Label {
    QPoint pixel; ///< As deep inside its region as any.
    Terrain terrain;
    int level;
};

/// Rates each region of 1,100 px or more (people and puddles from 400 px), except the sky.
///
/// Uprights and puddles keep their class's baseline. Other ground starts there and, gains
///  - 1 if it is soft and wet,
///  - 1 within 1 m of a puddle, or 2 when wet,
///  - 2 within 3 m of a person,
/// up to level 6 on the trail and 8 off it.
/// Distances are the nearest gap on the ground. Only puddles and people big enough to be rated count, so every cause
/// of a level can be seen in the frame.
std::vector<Label> labelRegions(const Truth& truth, const Camera& camera, const Weather& weather);

} // namespace beliefnet::sample
