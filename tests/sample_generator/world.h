// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ground.h"
#include "shapes.h"

namespace beliefnet::sample {

/// Everything that stays put during the drive: the ground, what stands on it, and the shadows that casts.
class World
{
public:
    static constexpr Vec3 sunDirection{-0.64, 0.68, -0.358};

    explicit World(std::uint32_t seed);

    /// The vehicle's camera, `along` metres into the drive.
    static Camera cameraAt(double along);

    const Ground& ground() const { return m_ground; }
    const Strokes& strokes() const { return m_strokes; }
    Noise noise() const { return m_noise; }

    /// The share of direct sun that reaches a point, from 0 to 1.
    double sunlight(Vec3 point) const;

    /// The share of the sky's light that reaches the ground at a point, from 0 to 1.
    double skylight(Vec3 point) const;

    /// Height over distance of the wooded hills in a direction. They lie beyond the depth map's range.
    double hillSlope(Vec3 ray) const;

private:
    void plantTrees();
    void placeLandmarks();
    void castShadows();

    Noise m_noise;
    Ground m_ground;
    Strokes m_strokes;
    Grid<float> m_shadowTops; ///< Height of the highest thing on the sun ray that ends in each ground cell.
    Grid<float> m_canopy;     ///< Blurred share of each ground cell that has something above it.
};

} // namespace beliefnet::sample
