// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "world.h"

#include <QPoint>

namespace beliefnet::sample {

struct Surface {
    static constexpr double maximumDepth = 255;

    Terrain terrain = Terrain::Sky;
    double depth = 0; ///< Metres along the optical axis; 0 for none.
};

/// What each pixel shows: a frame's mask and depth map.
using Truth = Grid<Surface>;

struct Region {
    Terrain terrain;
    std::vector<QPoint> pixels;
};

/// Sees grass as a closed sward and foliage as whole clumps, and leaves out specks, so that outlines are clean.
Truth traceTruth(const World& world, const Camera& camera);

/// The 8-connected patches of one class, in reading order.
std::vector<Region> findRegions(const Truth& truth);

} // namespace beliefnet::sample
