// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/traits.h"
#include "model/terrain/metres.h"
#include "model/terrain/ontology.h"
#include "model/terrain/tags.h"

namespace beliefnet {

/// A region's number within one segmentation of one frame. Never stored.
enum class RegionId : std::uint16_t {};

/// Where a neighbour lies in the picture, seen from the target.
enum class Relation : std::uint8_t { HighLeft, HighRight, LowLeft, LowRight };
inline constexpr Names<Relation, 4> relationNames{{"high_left", "high_right", "low_left", "low_right"}};

struct Neighbour {
    RegionId region{};
    ClassId classId{};
    Relation relation{};
    Metres gap;
    /// The share of the target's outline that this neighbour touches, 0 to 1.
    float sharedBorder = 0;
};

/// Of two equally near, the one with more border comes first.
void sortNearestFirst(std::vector<Neighbour>& neighbours);

/// The nearest region of one class.
struct ClassGap {
    ClassId classId{};
    Metres gap;
    RegionId region{};
    Relation relation{};
};

/// Things nearer than this touch.
inline constexpr Metres touchingGap{0.05F};

inline constexpr Metres defaultTau{5};
inline constexpr Metres smallestTau{0.5F};
inline constexpr Metres largestTau{40};

/// All that the engine knows of one region: its context graph (paper 3.3.1).
struct Context {
    ClassId target{};
    Metres tau = defaultTau;
    /// Those with a gap below tau, nearest first.
    std::vector<Neighbour> neighbours;
    /// Every class in the frame, whatever tau is, specks included: what rules read.
    std::vector<ClassGap> classGaps;
    Tags tags;
    Measurements measurements;

    /// The nearest other region of that class or of a descendant; null if the frame has none.
    const ClassGap* nearest(ClassId classId, const Ontology& ontology) const;
};

/// A context with the level that a person gave it.
struct Sample {
    Context context;
    Level level;
    /// The person was overruling the model, so the model itself should now give this level here.
    bool isCorrection = false;
};

} // namespace beliefnet
