// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/survey.h"
#include "model/project/training.h"

namespace beliefnet {

/// What a rule would do if it were added now.
struct RulePreview {
    /// Listed regions for which its condition is true or unknown.
    int matches = 0;
    Evidence evidence;
    /// Of the model's level, before any retraining.
    std::vector<LevelChange> changes;
};

/// It replaces the rule of the same id, if there is one. Looks at every frame; incomplete if cancelled.
RulePreview previewRule(const Snapshot& snapshot, const Rule& rule, const CancelCheck& isCancelled);

} // namespace beliefnet
