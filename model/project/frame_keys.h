// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/project/contents.h"

namespace beliefnet {

/// Hashes of all that a frame is computed from. What is cached under one is good for as long as that stays the same.
struct FrameKeys {
    /// The program, the data set's legend and options, the frame's files, its splits and merges, and its mask's
    /// classes.
    Fingerprint scene{};
    /// Those, and its labels with their classes, its tags and tau.
    Fingerprint labelled{};
};

/// The part of the keys that is settled when a data set is read, and must be taken then.
Fingerprint datasetKeyOf(const Dataset& dataset);
FrameKeys frameKeysOf(Fingerprint datasetKey, const Dataset& dataset, FrameIndex index, const Contents& contents);

} // namespace beliefnet
