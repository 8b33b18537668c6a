// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/comparators/features.h"

namespace beliefnet::study {

enum class BoostingLoss : std::uint8_t {
    Squared,
    PseudoHuber,
    /// The targets and the answers are levels, taken as unordered classes.
    Softmax,
};

struct BoostingSettings {
    int rounds = 200;
    int depth = 3;
    double rate = 0.06;
    /// The shares that each tree sees.
    double rows = 0.8;
    double columns = 0.5;
    double leafWeight = 1;
    double l2 = 1;
    int bins = 256;
    BoostingLoss loss = BoostingLoss::Squared;
};

/// XGBoost's `hist` method on one thread: a value for each question. Throws if the library fails.
Eigen::VectorXf regress(const BoostingSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson);

} // namespace beliefnet::study
