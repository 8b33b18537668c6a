// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

/// Makes the edits that split, merge and draw regions. The data set's files are never written.
namespace beliefnet {

inline constexpr qsizetype mostRegionEdits = 200;

/// Splits `preferred` if the stroke crosses it, else the region that has most of the stroke. Labels stay on the piece
/// that has their pixel; the other pieces keep the region's class, and its level if that forbids driving.
Result<Edit> splitRegion(const Snapshot& snapshot, const AssessedFrame& frame, const std::vector<Pixel>& stroke,
                         std::optional<RegionId> preferred);
/// The largest takes the others in. It refuses to hide a hazard in a lesser one.
Result<Edit> mergeRegions(const Snapshot& snapshot, const AssessedFrame& frame, std::vector<RegionId> regions);

struct Drawing {
    Edit edit;
    /// A pixel of the new region.
    Pixel anchor;
};
/// The new region is unrated until it is given a class.
Result<Drawing> drawRegion(const Snapshot& snapshot, const AssessedFrame& frame, const std::vector<Pixel>& outline);

/// Takes back all of these in the frame.
Edit restoreRegions(const Snapshot& snapshot, FrameIndex frame);

} // namespace beliefnet
