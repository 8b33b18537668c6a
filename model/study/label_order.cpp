// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/label_order.h"

#include "model/engine/assessment.h"
#include "model/engine/refined/network.h"

#include <Eigen/Cholesky>

#include <unordered_map>

namespace beliefnet::study {
namespace {

/// The prior covariance of the contexts' levels, in units of a label's noise.
Eigen::MatrixXf priorCovariance(const std::vector<const Context*>& contexts, const Ontology& ontology)
{
    // The L1 penalty drops most beliefs, so they vary less than their L2 penalty alone would allow.
    constexpr float beliefShare = 0.02F;
    constexpr float unratedVariance = 100;
    std::unordered_map<Predicate, Eigen::Index, PredicateHash> columns;
    std::vector<std::vector<Observation>> observations;
    for (const Context* context : contexts) {
        for (const Observation& observation : observations.emplace_back(refined::observe(*context, ontology)))
            columns.try_emplace(observation.predicate, std::ssize(columns));
    }
    const auto count = std::ssize(contexts);
    Eigen::MatrixXf inputs = Eigen::MatrixXf::Zero(count, std::ssize(columns));
    std::map<ClassId, std::vector<Eigen::Index>> rowsByLayer;
    for (Eigen::Index row = 0; row < count; ++row) {
        for (const Observation& observation : observations[indexOf(row)]) {
            inputs(row, columns[observation.predicate]) = static_cast<float>(
                observation.strength / std::sqrt(refined::beliefRidge(refined::scaleOf(observation.predicate))));
        }
        for (const ClassId layer : refined::lineageOf(contexts[indexOf(row)]->target, ontology))
            rowsByLayer[layer].push_back(row);
    }
    const Eigen::MatrixXf likeness = beliefShare * inputs * inputs.transpose();
    Eigen::MatrixXf covariance = Eigen::MatrixXf::Zero(count, count);
    for (const auto& [layer, rows] : rowsByLayer) {
        const bool isRated = layer == anyClass || ontology.baseline(layer);
        const float bias = isRated ? 1 / static_cast<float>(refined::biasRidge(layer)) : unratedVariance;

        for (const Eigen::Index column : rows) {
            for (const Eigen::Index row : rows)
                covariance(row, column) += bias + likeness(row, column);
        }
    }
    return covariance;
}

double meanLevel(const PerLevel& probabilities)
{
    double mean = 0;
    for (const Level level : allLevels)
        mean += level.value() * probabilities[level.index()];
    return mean;
}

} // namespace

Indices mostInformative(std::span<const Context* const> candidates, std::span<const Context* const> labelled,
                        const Ontology& ontology, std::size_t count)
{
    const auto isOpen = [&](const Context* context) { return !ontology.hazardFloor(context->target); };
    Indices open;
    std::vector<const Context*> contexts;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (isOpen(candidates[index])) {
            open.push_back(index);
            contexts.push_back(candidates[index]);
        }
    }
    std::ranges::copy_if(labelled, std::back_inserter(contexts), isOpen);
    const auto size = std::ssize(open);
    const auto known = std::ssize(contexts) - size;
    const Eigen::MatrixXf prior = priorCovariance(contexts, ontology);
    Eigen::MatrixXf doubt = prior.topLeftCorner(size, size);
    if (known > 0 && size > 0) {
        const Eigen::LLT<Eigen::MatrixXf> factors(prior.bottomRightCorner(known, known) +
                                                  Eigen::MatrixXf::Identity(known, known));
        const Eigen::MatrixXf explained = factors.matrixL().solve(prior.bottomLeftCorner(known, size));
        doubt.noalias() -= explained.transpose() * explained;
    }

    Indices order;
    Eigen::ArrayXf penalty = Eigen::ArrayXf::Zero(size);
    while (order.size() < std::min(count, open.size())) {
        Eigen::Index best = 0;
        (doubt.colwise().squaredNorm().transpose().array() / (doubt.diagonal().array() + 1) - penalty).maxCoeff(&best);
        const Eigen::VectorXf taught = doubt.col(best) / std::sqrt(doubt(best, best) + 1);
        doubt.noalias() -= taught * taught.transpose();
        penalty(best) = std::numeric_limits<float>::infinity();
        order.push_back(open[indexOf(best)]);
    }
    return order;
}

std::vector<Suspect> rankSuspects(std::span<const Example> examples, const Knowledge& knowledge,
                                  const TrainingOptions& options, const TrainingObserver& observer)
{
    std::map<std::size_t, std::size_t> foldOfFrame;
    for (const Example& example : examples)
        foldOfFrame.try_emplace(example.frame, foldOfFrame.size() % foldCount);
    std::vector<Suspect> suspects;
    for (std::size_t fold = 0; fold < foldCount; ++fold) {
        std::vector<Sample> samples;
        for (const Example& example : examples) {
            if (foldOfFrame[example.frame] != fold)
                samples.push_back({example.sample.context, example.sample.level});
        }
        const ModelPointer model = train(samples, knowledge, options, observer);
        if (!model)
            return {};
        for (std::size_t index = 0; index < examples.size(); ++index) {
            if (foldOfFrame[examples[index].frame] != fold)
                continue;
            const Sample& sample = examples[index].sample;
            if (const Assessment assessment = assess(*model, knowledge, sample.context); assessment.level) {
                const double expected = meanLevel(assessment.probabilities);
                suspects.push_back({index, expected, std::abs(expected - sample.level.value())});
            }
        }
    }
    std::ranges::sort(suspects, {}, [](const Suspect& suspect) { return std::pair(-suspect.gap, suspect.example); });
    return suspects;
}

} // namespace beliefnet::study
