// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/order_trials.h"

#include "model/engine/assessment.h"
#include "model/engine/random.h"

namespace beliefnet::study {
namespace {

/// Summed over the split's test labels. Unrated ground counts as impassable.
double errorAfter(const OrderTrial& trial, Indices learnt, std::size_t count, const Split& split)
{
    learnt.resize(std::min(count, learnt.size()));
    std::ranges::sort(learnt);
    std::vector<Sample> samples;
    for (const std::size_t index : learnt)
        samples.push_back({trial.examples[index].sample.context, trial.examples[index].sample.level});
    const ModelPointer model = train(samples, trial.knowledge, trial.options);
    double error = 0;
    for (const std::size_t index : split.test) {
        const Sample& sample = trial.examples[index].sample;
        const Level level = assess(*model, trial.knowledge, sample.context).level.value_or(impassableLevel);
        error += std::abs(level.value() - sample.level.value());
    }
    return error;
}

} // namespace

std::vector<CurvePoint> learningCurves(const OrderTrial& trial, std::size_t mostLabels)
{
    constexpr std::size_t steps = 12;
    constexpr std::size_t mostCandidates = 1500;
    std::vector<CurvePoint> curve;
    for (std::size_t step = 1; step <= steps; ++step)
        curve.push_back({mostLabels * step / steps});
    const double weight = 1.0 / static_cast<double>(trial.repeats * trial.scored.size());
    for (std::uint32_t seed = 1; seed <= trial.repeats; ++seed) {
        Random random(seed);
        for (const Split& split : makeSplits(trial.examples, trial.scored, Splitting::Folds, seed)) {
            Indices shuffled = draw(split.train, mostCandidates, seed);
            random.shuffle(shuffled);
            std::vector<const Context*> candidates;
            for (const std::size_t index : shuffled)
                candidates.push_back(&trial.examples[index].sample.context);
            Indices informative = mostInformative(candidates, {}, trial.knowledge.ontology, mostLabels);
            for (std::size_t& index : informative)
                index = shuffled[index];
            for (CurvePoint& point : curve) {
                point.randomError += weight * errorAfter(trial, shuffled, point.labels, split);
                point.informativeError += weight * errorAfter(trial, informative, point.labels, split);
            }
        }
    }
    return curve;
}

std::optional<double> labelsToMatchRandom(const std::vector<CurvePoint>& curve)
{
    const double goal = curve.back().randomError;
    const auto reached =
        std::ranges::find_if(curve, [&](const CurvePoint& point) { return point.informativeError <= goal; });
    if (reached == curve.end())
        return std::nullopt;
    if (reached == curve.begin())
        return static_cast<double>(reached->labels);
    const CurvePoint& before = *std::prev(reached);
    return std::lerp(static_cast<double>(before.labels), static_cast<double>(reached->labels),
                     (before.informativeError - goal) / (before.informativeError - reached->informativeError));
}

double shiftedLabelsFound(const OrderTrial& trial)
{
    constexpr int shift = 3;
    std::size_t shiftedCount = 0;
    std::size_t foundCount = 0;
    for (std::uint32_t seed = 1; seed <= trial.repeats; ++seed) {
        Random random(seed);
        std::vector<Example> examples;
        for (const std::size_t index : trial.scored)
            examples.push_back(trial.examples[index]);
        random.shuffle(examples);
        const std::size_t shifted = std::max<std::size_t>(1, examples.size() / 20);
        for (Example& example : std::span(examples).first(shifted)) {
            const int level = example.sample.level.value();
            const int step = random.below(2) == 0 ? shift : -shift;
            example.sample.level = Level::checked(level + step).value_or(Level(level - step));
        }
        std::vector<Suspect> suspects = rankSuspects(examples, trial.knowledge, trial.options);
        suspects.resize(std::min(suspects.size(), examples.size() / 10));
        shiftedCount += shifted;
        foundCount +=
            indexOf(std::ranges::count_if(suspects, [&](const Suspect& one) { return one.example < shifted; }));
    }
    return static_cast<double>(foundCount) / static_cast<double>(shiftedCount);
}

} // namespace beliefnet::study
