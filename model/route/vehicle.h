// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/metres.h"

namespace beliefnet {

/// What the planner knows of the vehicle. The camera is on its middle line and looks along it.
struct Vehicle {
    Metres width{1.6F};
    /// Metres a second on level 0.
    float topSpeed = 6;
    /// From the vehicle's side to level 10, and to whatever may be a person.
    Metres standOff{2};
    Metres turningRadius{3.6F};

    bool operator==(const Vehicle&) const = default;

    /// Whether every setting is within the range that routes can be planned for.
    constexpr bool isValid() const;
};

inline constexpr Vehicle smallestVehicle{{0.3F}, 0.1F, {0}, {1}};
inline constexpr Vehicle largestVehicle{{5}, 50, {10}, {20}};

constexpr bool Vehicle::isValid() const
{
    const auto fits = [this](auto setting) {
        return smallestVehicle.*setting <= this->*setting && this->*setting <= largestVehicle.*setting;
    };
    return fits(&Vehicle::width) && fits(&Vehicle::topSpeed) && fits(&Vehicle::standOff) &&
           fits(&Vehicle::turningRadius);
}

} // namespace beliefnet
