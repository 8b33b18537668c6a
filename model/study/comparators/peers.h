// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/comparators/boosting.h"
#include "model/study/comparators/regression_forest.h"

#include <variant>

/// The two strong black boxes, which are given all that `refined` sees.
namespace beliefnet::study {

struct PeerSettings {
    std::variant<ForestSettings, BoostingSettings> learner;
    /// It learns the label less this much of the class's baseline.
    float baselineWeight = 1;
};

/// The winners of `tests/peer_search`, which docs/accuracy.md describes.
inline constexpr PeerSettings tunedForest{ForestSettings{.trees = 200, .smallestLeaf = 1, .resamples = false}, 0};
inline constexpr PeerSettings tunedBoosting{BoostingSettings{.rounds = 400,
                                                             .depth = 4,
                                                             .rate = 0.045,
                                                             .rows = 0.65,
                                                             .columns = 0.8,
                                                             .bins = 64,
                                                             .loss = BoostingLoss::PseudoHuber},
                                            0.5F};

/// An unrounded level for each question. The lesson has at least one sample.
std::vector<float> estimateByPeer(const PeerSettings& settings, const Lesson& lesson, Questions questions);

/// Halves go to the higher level.
Level nearestLevel(double estimate);

} // namespace beliefnet::study
