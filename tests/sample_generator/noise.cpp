// SPDX-License-Identifier: GPL-3.0-or-later
#include "noise.h"

#include <numbers>

namespace beliefnet::sample {

std::uint32_t Noise::hash(int key) const
{
    std::uint32_t bits = m_seed + 0x9e3779b9U * (static_cast<std::uint32_t>(key) + 1);
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return bits ^ (bits >> 16);
}

double Noise::uniform(int key, double low, double high) const
{
    return mix(low, high, hash(key) * 0x1p-32);
}

Vec3 Noise::direction(int key) const
{
    const Noise draw = child(key);
    const double up = draw.uniform(0, -1, 1);
    const double angle = draw.uniform(1, 0, 2 * std::numbers::pi);
    const double radius = std::sqrt(1 - up * up);
    return {radius * std::cos(angle), up, radius * std::sin(angle)};
}

double Noise::smooth(double x, double y) const
{
    const int column = floorToInt(x);
    const int row = floorToInt(y);
    const double across = ramp(0, 1, x - column);
    const auto along = [&](Noise line) { return mix(line.uniform(column), line.uniform(column + 1), across); };
    return 2 * mix(along(child(row)), along(child(row + 1)), ramp(0, 1, y - row)) - 1;
}

double Noise::fractal(double x, double y, int octaves, double gain, double footprint) const
{
    double sum = 0;
    double strength = 0.5;
    for (int octave = 0; octave < octaves && footprint < 1; ++octave) {
        sum += strength * ramp(1, 0.4, footprint) * smooth(x, y);
        // Turning each octave hides the lattice.
        const double turnedX = 1.6 * x + 1.2 * y + 17.3;
        y = 1.6 * y - 1.2 * x + 5.7;
        x = turnedX;
        strength *= gain;
        footprint *= 2;
    }
    return sum;
}

} // namespace beliefnet::sample
