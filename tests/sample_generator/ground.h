// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "noise.h"
#include "terrain.h"

namespace beliefnet::sample {

/// What lies at one spot of the ground. Lengths are metres.
struct Cover {
    Terrain terrain;
    Terrain bed;          ///< The same, or what lies under a puddle.
    double trailOffset;   ///< To the right of the trail's middle.
    double trailDistance; ///< Outside the trail's edge; negative on it.
    double shoreDistance; ///< Outside the nearest puddle; negative in it.
};

/// The plan of the flat ground. The layout is fixed; the seed shapes the outlines.
class Ground
{
public:
    explicit Ground(Noise noise) : m_noise(noise) {}

    /// The spot `offset` metres to the right of the trail's middle, `along` metres into the drive.
    static Vec3 besideTrail(double offset, double along);

    Cover coverAt(Vec3 point) const;
    Colour grassColour(Vec3 point, Terrain terrain, double footprint) const;

    /// Unlit colour, averaged over `footprint` metres. Wetness runs from 0 to 1.
    Colour albedo(Vec3 point, const Cover& cover, double footprint, double wetness) const;

    /// 1 in the middle of a wheel track, 0 away from it.
    double wheelTrack(Vec3 point, const Cover& cover) const;

private:
    Colour trailColour(Vec3 point, const Cover& cover, double footprint) const;

    Noise m_noise;
};

} // namespace beliefnet::sample
