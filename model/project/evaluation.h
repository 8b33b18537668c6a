// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet {

struct Accuracy {
    /// In per cent.
    double exact = 0;
    /// Within one level, in per cent.
    double fuzzy = 0;
    /// The mean error, in levels.
    double mae = 0;
};

/// One 5-fold test of the project's own recipe and settings on its surface labels, with neighbouring frames kept
/// together. Fails, saying so, if there are too few labels or it is cancelled.
Result<Accuracy> crossValidate(const Snapshot& snapshot, const TrainingSet& set, const CancelCheck& isCancelled = {});

} // namespace beliefnet
