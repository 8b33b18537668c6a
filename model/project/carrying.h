// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

/// What the frame before says of much the same ground. It is only shown: nothing is stored until a person accepts it.
struct CarriedLabel {
    ClassId classId{};
    Level level;
};
using CarriedLabels = std::map<RegionId, CarriedLabel>;

/// For each region without an answer, the label of the region of its source class that shares at least half of their
/// joint area.
CarriedLabels carryLabels(const AssessedFrame& from, const AssessedFrame& to);

/// Empty at the start of a drive.
std::optional<FrameIndex> frameBefore(const Dataset& dataset, FrameIndex index);

} // namespace beliefnet
