// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

struct RegionDigest {
    /// All that is not a list.
    struct Facts {
        RegionId id{};
        Pixel anchor;
        int pixels = 0;
        bool isSpeck = false;
        bool isMainGround = false;
        /// Of the label that counts.
        std::optional<Level> level;
        std::optional<Origin> origin;
        std::optional<Remark> remark;
    };

    Facts facts;
    Context context;
    /// Positions in `FrameDigest::labels`.
    std::vector<std::uint32_t> labelPositions;
};

/// What work on many frames needs of one: its listed regions without their shapes. No model or rule changes it.
struct FrameDigest {
    /// In reading order.
    std::vector<RegionDigest> regions;
    /// All of the frame's. Those that no region has are displaced.
    QList<Label> labels;
    QStringList warnings;

    QList<Label> labelsOf(const RegionDigest& region) const;
    QList<Label> displaced() const;
};

/// From the user's cache folder if the frame's keys are still the same, which is a hundred times quicker than decoding.
/// Else it is made, and left there. A cache that is damaged or cannot be written costs only time.
Result<FrameDigest> digestOf(const Snapshot& snapshot, FrameIndex index);

} // namespace beliefnet
