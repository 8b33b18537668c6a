// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/comparators/features.h"

#include <memory>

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

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

/// A matrix in XGBoost's own form.
struct BoostingRows {
    explicit BoostingRows(const FeatureMatrix& matrix);

    XgboostHandle handle;
};

/// Trees fitted by XGBoost's `hist` method, on one thread. Its functions throw if the library fails.
class Booster
{
public:
    /// The values are XGBoost's own option mask.
    enum class Answer : std::uint8_t { Value = 0, Contributions = 4 };

    Booster(const BoostingSettings& settings, const FeatureMatrix& features, const Eigen::VectorXf& targets,
            const Lesson& lesson);

    /// For each row its value, or each feature's contribution to that and then the bias.
    Eigen::VectorXf predict(const BoostingRows& rows, Answer answer = Answer::Value) const;

private:
    XgboostHandle m_handle;
};

/// A value for each question.
Eigen::VectorXf regress(const BoostingSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson);

} // namespace beliefnet::study
