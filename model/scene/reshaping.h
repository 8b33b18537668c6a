// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/segmentation.h"

namespace beliefnet {

enum class Reshape : std::uint8_t { Split, Merge, Draw };
inline constexpr Names<Reshape, 3> reshapeNames{{"split", "merge", "draw"}};

/// A person's change to the regions of one frame. It names regions by pixel, so it outlasts their numbers.
struct Reshaping {
    struct Hold {
        Pixel pixel;
        SourceClass sourceClass = 0;
    };

    Reshape kind{};
    /// The region to split, or those to merge into the first.
    std::vector<Hold> holds;
    /// The stroke that splits, or the outline that is drawn.
    std::vector<Pixel> path;
};

/// A stroke that ends inside its region goes on in a straight line. Pieces too small to list join the nearest larger
/// one, and a drawn region has no class. Empty if a hold is on another source class now, or nothing would change.
std::optional<Segmentation> reshaped(const Segmentation& segmentation, const Reshaping& reshaping);

} // namespace beliefnet
