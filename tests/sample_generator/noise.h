// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "geometry.h"

#include <cstdint>

namespace beliefnet::sample {

/// Random values looked up by key. With no running state, no result depends on the order of evaluation.
class Noise
{
public:
    explicit Noise(std::uint32_t seed) : m_seed(seed) {}

    /// An independent source for a part of the thing that this one describes.
    Noise child(int key) const { return Noise(hash(key)); }
    double uniform(int key, double low = 0, double high = 1) const;
    Vec3 direction(int key) const;

    /// Smooth, from -1 to 1, with features about one unit wide.
    double smooth(double x, double y) const;

    /// Octaves of smooth(), each `gain` times as strong as the last. Detail finer than `footprint` fades out.
    double fractal(double x, double y, int octaves, double gain = 0.5, double footprint = 0) const;

private:
    std::uint32_t hash(int key) const;

    std::uint32_t m_seed;
};

} // namespace beliefnet::sample
