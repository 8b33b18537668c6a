// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/boosting.h"

#include <xgboost/c_api.h>

#include <charconv>
#include <memory>

namespace beliefnet::study {
namespace {

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

void check(int status)
{
    if (status != 0)
        throw std::runtime_error(XGBGetLastError());
}

XgboostHandle upload(const FeatureMatrix& matrix)
{
    DMatrixHandle handle = nullptr;
    check(XGDMatrixCreateFromMat_omp(matrix.data(), indexOf(matrix.rows()), indexOf(matrix.cols()),
                                     std::numeric_limits<float>::quiet_NaN(), &handle, 1));
    return {handle, XGDMatrixFree};
}

void configure(BoosterHandle booster, const BoostingSettings& settings, float meanTarget, std::uint32_t seed)
{
    const auto setText = [&](const char* name, const char* value) { check(XGBoosterSetParam(booster, name, value)); };
    const auto set = [&](const char* name, auto value) {
        // Unlike `std::to_string`, this writes a point whatever the locale.
        std::array<char, 32> text{};
        std::to_chars(text.data(), text.data() + text.size() - 1, value);
        setText(name, text.data());
    };
    set("nthread", 1);
    set("verbosity", 0);
    set("seed", seed);
    // XGBoost seeds a generator that outlives the booster, so without this a fit depends on the thread's earlier ones.
    set("seed_per_iteration", 1);
    setText("tree_method", "hist");
    set("max_bin", settings.bins);
    set("max_depth", settings.depth);
    set("eta", settings.rate);
    set("subsample", settings.rows);
    set("colsample_bytree", settings.columns);
    set("min_child_weight", settings.leafWeight);
    set("lambda", settings.l2);
    if (settings.loss == BoostingLoss::Softmax) {
        setText("objective", "multi:softmax");
        set("num_class", Level::count);
    } else {
        setText("objective", settings.loss == BoostingLoss::Squared ? "reg:squarederror" : "reg:pseudohubererror");
        set("base_score", meanTarget);
    }
}

} // namespace

Eigen::VectorXf regress(const BoostingSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson)
{
    const XgboostHandle training = upload(features.training);
    const XgboostHandle questions = upload(features.questions);
    check(XGDMatrixSetFloatInfo(training.get(), "label", targets.data(), indexOf(targets.size())));

    const std::array cached{training.get()};
    BoosterHandle handle = nullptr;
    check(XGBoosterCreate(cached.data(), cached.size(), &handle));
    const XgboostHandle booster(handle, XGBoosterFree);
    configure(handle, settings, targets.mean(), lesson.options.seed);
    for (int round = 0; round < settings.rounds && !lesson.isCancelled(); ++round)
        check(XGBoosterUpdateOneIter(handle, round, training.get()));

    bst_ulong count = 0;
    const float* answers = nullptr;
    check(XGBoosterPredict(handle, questions.get(), 0, 0, 0, &count, &answers));
    return Eigen::Map<const Eigen::VectorXf>(answers, static_cast<Eigen::Index>(count));
}

} // namespace beliefnet::study
