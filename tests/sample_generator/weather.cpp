// SPDX-License-Identifier: GPL-3.0-or-later
#include "weather.h"

#include "world.h"

namespace beliefnet::sample {

Weather Weather::at(double along)
{
    if (along < 34)
        return {0.3 * ramp(12, 36, along), 0, 0};
    if (along < 62)
        return {mix(0.75, 1.0, ramp(34, 52, along)), 0.4, 0};
    return {1, 1, mix(0.5, 1.0, ramp(60, 76, along))};
}

Colour Weather::horizon() const
{
    return mix(Colour{0.66, 0.8, 0.98}, Colour{0.76, 0.8, 0.85}, overcast) * (1 - 0.3 * rain);
}

Colour Weather::sky(Vec3 ray, Noise clouds) const
{
    const Vec3 direction = normalised(ray);
    const Colour blue = mix(Colour{0.1, 0.31, 0.9}, horizon(), std::exp(-direction.y * 6));
    const Vec3 deck = direction * (2.3 / (direction.y + 0.22));
    const double density = clouds.fractal(deck.x, deck.z, 7, 0.53);
    // A cloud is bright where it thins out towards the zenith, and grey along its base.
    const double above = clouds.fractal(deck.x * 0.96 - 0.05, deck.z * 0.96, 4, 0.53);
    const double brightness = ramp(-0.3, 0.22, density - above - 0.25 * std::max(density - 0.2, 0.0));
    const Colour fair = mix(Colour{0.58, 0.65, 0.8}, Colour{1.5, 1.45, 1.38}, brightness);
    const Colour heavy = mix(Colour{0.9, 0.92, 0.96}, Colour{0.3, 0.34, 0.42}, ramp(-0.7, 0.75, density)) *
                         ((0.88 + 0.22 * brightness) * (1 - 0.42 * rain));
    const double threshold = mix(0.08, -1.1, overcast);
    const Colour cloud = mix(fair, heavy, ramp(0.1, 0.8, overcast));
    const Colour colour = mix(blue, cloud, ramp(threshold, threshold + 0.24, density));
    return mix(horizon(), colour, ramp(-0.02, 0.17 + 0.1 * rain, direction.y));
}

Colour Weather::light(Vec3 normal, double sunlight, double skylight) const
{
    // Light wraps a little past the terminator, as it does through leaves.
    const double facing = std::max(0.0, (dot(normal, World::sunDirection) + 0.2) / 1.2);
    const Colour sun = Colour{1.95, 1.72, 1.32} * (facing * sunlight * ramp(1.05, 0.1, overcast));
    const Colour ambient = mix(Colour{0.5, 0.6, 0.76}, Colour{1.42, 1.46, 1.52}, overcast) * (1 - 0.12 * rain);
    return sun + ambient * (skylight * (0.62 + 0.38 * normal.y));
}

Colour Weather::hazed(Colour colour, double distance) const
{
    const double extinction = 0.0008 + 0.0006 * overcast + 0.0024 * rain;
    return mix(horizon() * Colour{0.8, 0.87, 0.92}, colour, std::exp(-distance * extinction));
}

} // namespace beliefnet::sample
