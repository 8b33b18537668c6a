// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/segmentation.h"

namespace beliefnet {

/// Where a region is in the world, as small boxes that each hold a stretch of its edge. A gap between boxes is never
/// more than the gap between the edges in them, so gaps err on the near side.
struct Footprint {
    std::vector<Extent> pieces;
    Extent bounds;

    void add(const Extent& piece)
    {
        pieces.push_back(piece);
        bounds.extend(piece);
    }
};

/// Which of the two applies depends on the region's class, and labels may change that.
struct Footprints {
    /// The whole edge: for a region that lies on the ground.
    Footprint lying;
    /// The lowest pixel of each column: for one that stands on it.
    Footprint standing;
};

/// By region index.
std::vector<Footprints> findFootprints(const Segmentation& segmentation, const Ground& ground);

/// The smallest distance between the two, or `limit` if that is smaller.
Metres gapBetween(const Footprint& one, const Footprint& other, Metres limit);

} // namespace beliefnet
