// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "noise.h"
#include "terrain.h"

namespace beliefnet::sample {

/// A tapered rod with round ends. Everything above the ground is built from these: leaves, blades, trunks, limbs.
struct Stroke {
    Vec3 from, to;
    double fromRadius, toRadius;
    Colour albedo;
    Vec3 normal; ///< Zero for a solid rod, which is shaded by its own curvature.
    Vec3 anchor; ///< Gives the depth map its value. The leaves of one clump share it.
    Terrain terrain;
    double fromShade = 1; ///< Darkens the start, such as the foot of a blade.
};

using Strokes = std::vector<Stroke>;

/// `leafSize` is in metres; distant plants get by with fewer, larger leaves.
struct Plant {
    Vec3 foot;
    double height;
    double leafSize;
    Terrain terrain;
    Noise noise;
};

void addBroadleaf(Strokes& strokes, const Plant& plant);
void addConifer(Strokes& strokes, const Plant& plant);
void addBush(Strokes& strokes, const Plant& plant);
void addBoulder(Strokes& strokes, Vec3 foot, double radius, Noise noise);
void addLog(Strokes& strokes, Vec3 from, Vec3 to, Noise noise);
void addPerson(Strokes& strokes, Vec3 foot, Colour jacket);

} // namespace beliefnet::sample
