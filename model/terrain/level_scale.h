// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"

#include <string>

namespace beliefnet {

/// What a level asks of the vehicle.
struct LevelMeaning {
    std::string name;
    /// A share of the vehicle's full speed, 0 to 1.
    double speed = 0;
    std::string caution;
};

using LevelScale = std::array<LevelMeaning, Level::count>;

} // namespace beliefnet
