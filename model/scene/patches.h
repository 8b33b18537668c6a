// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/frame.h"
#include "model/scene/runs.h"

namespace beliefnet {

/// The 8-connected patches of a mask, numbered in reading order.
struct Patches {
    RunImage image;
    std::vector<SourceClass> sourceClasses;
};

inline constexpr std::size_t maximumPatches = 100'000;

/// One pass over the mask's runs, joined by union-find. An instance is one patch, even if it is in pieces or touches
/// another of its class. Once there are sure to be more than `maximumPatches`, it leaves out the remaining rows.
Patches findPatches(const cv::Mat_<SourceClass>& mask, const cv::Mat1w& instances);

struct Border {
    std::uint32_t other = 0;
    /// In pixel edges.
    int length = 0;
};

/// For each of `ownerCount` owners, the owners that it shares an edge with, ascending.
std::vector<std::vector<Border>> findBorders(const RunImage& image, std::size_t ownerCount);

} // namespace beliefnet
