// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/class_forests.h"

#include "model/study/comparators/features.h"

#include <opencv2/ml.hpp>

namespace beliefnet::study {
namespace {

constexpr int treesForEachClass = 100;

/// Shares the matrix's memory.
cv::Mat viewOf(FeatureMatrix& matrix)
{
    return {static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()), CV_32F, matrix.data()};
}

std::vector<Level> rateOneClass(const Lesson& lesson, Questions questions)
{
    std::vector<int> labels;
    for (const Sample& sample : lesson.samples)
        labels.push_back(sample.level.value());
    std::vector<Level> levels(questions.size(),
                              labels.empty() ? lesson.baseline(questions.front().target) : Level(labels.front()));
    if (labels.empty() || std::ranges::min(labels) == std::ranges::max(labels) || lesson.isCancelled())
        return levels;

    Features features = tabulate(FeatureSet::Paper, lesson, questions);
    const auto forest = cv::ml::RTrees::create();
    forest->setMaxDepth(25);
    forest->setMinSampleCount(1);
    forest->setTermCriteria({cv::TermCriteria::MAX_ITER, treesForEachClass, 0});
    // OpenCV draws from this generator, of which each thread has its own.
    cv::theRNG() = cv::RNG(lesson.options.seed);
    forest->train(viewOf(features.training), cv::ml::ROW_SAMPLE, cv::Mat(labels));

    const cv::Mat asked = viewOf(features.questions);
    for (int row = 0; row < asked.rows; ++row)
        levels[indexOf(row)] = Level(cvRound(forest->predict(asked.row(row))));
    return levels;
}

} // namespace

std::vector<Level> rateByClassForests(const Lesson& lesson, Questions questions)
{
    std::map<ClassId, std::vector<std::size_t>> positionsByClass;
    for (std::size_t position = 0; position < questions.size(); ++position)
        positionsByClass[questions[position].target].push_back(position);

    std::vector<Level> levels(questions.size());
    for (const auto& [id, positions] : positionsByClass) {
        std::vector<Sample> samples;
        std::ranges::copy_if(lesson.samples, std::back_inserter(samples),
                             [&](const Sample& sample) { return sample.context.target == id; });
        std::vector<Context> asked;
        for (const std::size_t position : positions)
            asked.push_back(questions[position]);
        const auto answers = rateOneClass({samples, lesson.knowledge, lesson.options, lesson.cancelCheck}, asked);
        for (std::size_t index = 0; index < positions.size(); ++index)
            levels[positions[index]] = answers[index];
    }
    return levels;
}

} // namespace beliefnet::study
