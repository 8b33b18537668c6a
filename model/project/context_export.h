// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

/// Gives `write` what `make` makes of each frame, in order, while the next are made on all cores. Stops at the first
/// failure of `write`. Returns the warnings, among them those of frames that cannot be read, unless none can.
Result<QStringList> exportFrames(const Snapshot& snapshot, const std::function<QByteArray(const AssessedFrame&)>& make,
                                 const std::function<Result<>(FrameIndex, const QByteArray&)>& write);

/// A line of JSON for each listed region: where it is, its label and level, and all that the engine is told of it.
Result<QStringList> exportContexts(const Snapshot& snapshot, const std::function<Result<>(const QByteArray&)>& write);

} // namespace beliefnet
