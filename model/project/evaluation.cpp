// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/evaluation.h"

#include "model/project/findings.h"

namespace beliefnet {

Result<Accuracy> crossValidate(const Snapshot& snapshot, const TrainingSet& set, const CancelCheck& isCancelled)
{
    const study::Plan plan{
        study::Experiment::Comparison, {.repeats = 1}, {study::systemOf(snapshot.contents.settings.training.recipe)}};
    return investigate(snapshot, set, plan, {{}, isCancelled}).map([](const Findings& findings) {
        const auto scoreOf = [&](study::Metric metric) {
            return study::score(metric, findings.series.front().repeats.front()).value_or(0);
        };
        return Accuracy{scoreOf(study::Metric::Exact), scoreOf(study::Metric::Fuzzy), scoreOf(study::Metric::Mae)};
    });
}

} // namespace beliefnet
