// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/peers.h"

namespace beliefnet::study {

std::vector<float> estimateByPeer(const PeerSettings& settings, const Lesson& lesson, Questions questions)
{
    const auto startOf = [&](const Context& context) {
        return settings.baselineWeight * static_cast<float>(lesson.baseline(context.target).value());
    };
    Eigen::VectorXf targets(lesson.samples.size());
    std::ranges::transform(lesson.samples, targets.data(), [&](const Sample& sample) {
        return static_cast<float>(sample.level.value()) - startOf(sample.context);
    });
    const Features features = tabulate(FeatureSet::Everything, lesson, questions);
    const Eigen::VectorXf shifts =
        std::visit([&](const auto& learner) { return regress(learner, features, targets, lesson); }, settings.learner);

    std::vector<float> estimates;
    for (const Context& context : questions)
        estimates.push_back(startOf(context) + shifts[std::ssize(estimates)]);
    return estimates;
}

Level nearestLevel(double estimate)
{
    return Level(static_cast<int>(std::floor(estimate + 0.5)));
}

} // namespace beliefnet::study
