// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"
#include "model/project/training.h"

namespace beliefnet {

/// A level mask's other values. Neither is drivable.
inline constexpr uchar backgroundMaskValue = 254;
inline constexpr uchar unratedMaskValue = 255;

/// A palette picture whose index is the level to drive by.
QImage levelMask(const AssessedFrame& frame);

/// Where a frame's mask goes, from the export's folder and always inside it. Different names give different paths.
QString levelMaskPath(const QString& frameName);

/// Writes every frame's mask and `legend.csv` to a folder that is new or empty, and not in the data set. It appears
/// whole or not at all. Returns warnings.
Result<QStringList> exportLevelMasks(const Snapshot& snapshot, const QString& folder,
                                     const CancelCheck& isCancelled = {});

} // namespace beliefnet
