// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/comparators/features.h"

namespace beliefnet::study {

struct ForestSettings {
    int trees = 100;
    /// The share that each split chooses from.
    double columns = 0.3;
    int smallestLeaf = 2;
    /// Whether each tree draws its rows with replacement, or sees them all.
    bool resamples = true;
    /// One random cut for each column instead of the best (Geurts, Ernst and Wehenkel, 2006).
    bool cutsAtRandom = false;
};

/// A regression forest (Breiman, 2001): a value for each question. OpenCV's has no smallest leaf, and gives up on a
/// node whose drawn columns are all constant, which with sparse columns would make it a weaker peer.
Eigen::VectorXf regress(const ForestSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson);

} // namespace beliefnet::study
