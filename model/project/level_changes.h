// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet {

/// A region whose model level differs between two models, or two sets of rules.
struct LevelChange {
    FrameIndex frame{};
    Pixel anchor;
    ClassId classId{};
    std::optional<Level> before;
    std::optional<Level> after;
};

/// What a rule would do if it were added now.
struct RulePreview {
    /// Listed regions for which its condition is true or unknown.
    int matches = 0;
    Evidence evidence;
    /// Before any retraining.
    std::vector<LevelChange> changes;
};

/// These look at every frame, and are incomplete if cancelled. The rule replaces any of the same id.
RulePreview previewRule(const Snapshot& snapshot, const Rule& rule, const CancelCheck& isCancelled);
std::vector<LevelChange> compareModels(const Snapshot& snapshot, const Model& before, const Model& after,
                                       const CancelCheck& isCancelled);

} // namespace beliefnet
