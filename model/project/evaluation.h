// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet {

/// One 5-fold test of the project's own recipe and settings on its surface labels, with neighbouring frames kept
/// together. Fails, saying so, if there are too few labels or it is cancelled.
Result<Accuracy> crossValidate(const Snapshot& snapshot, const TrainingSet& set, const CancelCheck& isCancelled = {});

} // namespace beliefnet
