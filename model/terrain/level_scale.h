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

    bool operator==(const LevelMeaning&) const = default;
};

using LevelScale = std::array<LevelMeaning, Level::count>;

/// A drivable level is no faster than the one before and does not stand still; the others do.
inline bool hasValidSpeed(const LevelScale& scale, Level level)
{
    const double speed = scale[level.index()].speed;
    if (level >= impassableLevel)
        return speed == 0;
    return speed >= 0.01 && speed <= (level == freeLevel ? 1 : scale[level.index() - 1].speed);
}

} // namespace beliefnet
