// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/boosting.h"

#include <xgboost/c_api.h>

#include <charconv>

namespace beliefnet::study {
namespace {

void check(int status)
{
    if (status != 0)
        throw std::runtime_error(XGBGetLastError());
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

BoostingRows::BoostingRows(const FeatureMatrix& matrix) : handle(nullptr, XGDMatrixFree)
{
    DMatrixHandle made = nullptr;
    check(XGDMatrixCreateFromMat_omp(matrix.data(), indexOf(matrix.rows()), indexOf(matrix.cols()),
                                     std::numeric_limits<float>::quiet_NaN(), &made, 1));
    handle.reset(made);
}

Booster::Booster(const BoostingSettings& settings, const FeatureMatrix& features, const Eigen::VectorXf& targets,
                 const Lesson& lesson)
    : m_handle(nullptr, XGBoosterFree)
{
    const BoostingRows training(features);
    check(XGDMatrixSetFloatInfo(training.handle.get(), "label", targets.data(), indexOf(targets.size())));
    const std::array cached{training.handle.get()};
    BoosterHandle made = nullptr;
    check(XGBoosterCreate(cached.data(), cached.size(), &made));
    m_handle.reset(made);
    configure(made, settings, targets.mean(), lesson.options.seed);
    for (int round = 0; round < settings.rounds && !lesson.isCancelled(); ++round)
        check(XGBoosterUpdateOneIter(made, round, training.handle.get()));
}

Eigen::VectorXf Booster::predict(const BoostingRows& rows, Answer answer) const
{
    bst_ulong count = 0;
    const float* answers = nullptr;
    check(XGBoosterPredict(m_handle.get(), rows.handle.get(), static_cast<int>(answer), 0, 0, &count, &answers));
    return Eigen::Map<const Eigen::VectorXf>(answers, static_cast<Eigen::Index>(count));
}

Eigen::VectorXf regress(const BoostingSettings& settings, const Features& features, const Eigen::VectorXf& targets,
                        const Lesson& lesson)
{
    return Booster(settings, features.training, targets, lesson).predict(BoostingRows(features.questions));
}

} // namespace beliefnet::study
