// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/lesson.h"
#include "model/study/metrics.h"

namespace beliefnet::study {

/// The first four are the paper's.
enum class System : std::uint8_t { Baseline, ClassForests, GraphSage, Published, RegressionForest, Boosting, Refined };
inline constexpr Names<System, 7> systemNames{
    {"baseline", "random_forest", "graphsage_xgboost", "published", "regression_forest", "xgboost", "refined"}};
inline constexpr std::array allSystems{System::Baseline,  System::ClassForests,     System::GraphSage,
                                       System::Published, System::RegressionForest, System::Boosting,
                                       System::Refined};

System systemOf(Recipe recipe);

/// Trains the system from nothing, and answers each question. Throws if OpenCV or XGBoost fails.
std::vector<Prediction> trainAndPredict(System system, const Lesson& lesson, Questions questions);

/// The same, with only the levels, which is quicker.
std::vector<Level> trainAndRate(System system, const Lesson& lesson, Questions questions);

} // namespace beliefnet::study
