// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "noise.h"

namespace beliefnet::sample {

struct Weather {
    double overcast; ///< 0 for fair-weather clouds, 1 for a closed sky.
    double wetness;  ///< Of the ground, from 0 to 1.
    double rain;     ///< From 0 to 1.

    /// Clear, then overcast, then raining, by the metres driven.
    static Weather at(double along);

    bool isOvercast() const { return overcast > 0.5; }
    bool isRaining() const { return rain > 0; }

    Colour horizon() const;
    Colour sky(Vec3 ray, Noise clouds) const;

    /// The light on a surface, given the shares of direct sun and of the sky that reach it.
    Colour light(Vec3 normal, double sunlight, double skylight) const;

    /// A colour as it looks through `distance` metres of air.
    Colour hazed(Colour colour, double distance) const;
};

} // namespace beliefnet::sample
