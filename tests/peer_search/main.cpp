// SPDX-License-Identifier: GPL-3.0-or-later
// Chooses the strong peers' settings by successive halving, on fold seeds that no reported figure uses.
// Usage: peer_search PROJECT forest|xgboost
#include "model/engine/random.h"
#include "model/project/findings.h"
#include "model/project/project.h"
#include "model/study/comparators/peers.h"

#include <QCoreApplication>

#include <iostream>
#include <sstream>

namespace beliefnet::study {
namespace {

constexpr std::uint32_t firstSeed = 100;

/// The best `candidates` so far go on until they have been scored on `folds` folds.
struct Round {
    std::size_t candidates = 0;
    std::size_t folds = 0;
};
constexpr std::array rounds{Round{165, 10}, Round{24, 30}, Round{8, 60}};

struct Candidate {
    PeerSettings settings;
    std::size_t folds = 0;
    double errorSum = 0;
    double answers = 0;

    double error() const { return errorSum / answers; }
};

template <typename Value>
Value oneOf(Random& random, std::initializer_list<Value> values)
{
    return std::data(values)[random.below(values.size())];
}

PeerSettings randomSettings(bool isForest, Random& random)
{
    const float baselineWeight = oneOf(random, {0.0F, 0.5F, 0.75F, 1.0F});
    if (isForest) {
        return {ForestSettings{oneOf(random, {100, 200}), oneOf(random, {0.1, 0.2, 0.3, 0.45, 0.6, 0.8}),
                               oneOf(random, {1, 2, 3, 5}), oneOf(random, {true, false}), oneOf(random, {true, false})},
                baselineWeight};
    }
    const int trees = oneOf(random, {100, 200, 400, 600});
    return {BoostingSettings{trees, oneOf(random, {2, 3, 4, 6, 8}), oneOf(random, {6.0, 12.0, 18.0, 30.0}) / trees,
                             oneOf(random, {0.5, 0.65, 0.8, 1.0}), oneOf(random, {0.15, 0.3, 0.5, 0.8}),
                             oneOf(random, {1.0, 3.0, 6.0, 10.0}), oneOf(random, {1.0, 5.0, 20.0}),
                             oneOf(random, {8, 16, 32, 64}),
                             oneOf(random, {BoostingLoss::Squared, BoostingLoss::PseudoHuber})},
            baselineWeight};
}

std::string textOf(const PeerSettings& settings)
{
    std::ostringstream text;
    if (const auto* forest = std::get_if<ForestSettings>(&settings.learner)) {
        text << "trees " << forest->trees << ", columns " << forest->columns << ", leaf " << forest->smallestLeaf
             << ", resamples " << forest->resamples << ", random cuts " << forest->cutsAtRandom;
    } else {
        const auto& boosting = std::get<BoostingSettings>(settings.learner);
        text << "rounds " << boosting.rounds << ", depth " << boosting.depth << ", rate " << boosting.rate << ", rows "
             << boosting.rows << ", columns " << boosting.columns << ", leaf weight " << boosting.leafWeight << ", l2 "
             << boosting.l2 << ", bins " << boosting.bins << ", Huber " << (boosting.loss == BoostingLoss::PseudoHuber);
    }
    text << ", baseline weight " << settings.baselineWeight;
    return text.str();
}

/// Folds alternate between the two kinds of example. The error is the mean of that before rounding, which is the less
/// noisy, and that after.
void scoreNextFold(Candidate& candidate, const std::array<std::vector<Example>, 2>& kinds, const Knowledge& knowledge)
{
    const std::vector<Example>& examples = kinds.at(candidate.folds % kinds.size());
    const std::size_t number = candidate.folds++ / kinds.size();
    const Split split =
        makeSplits(examples, examplesIn(Scope::Surfaces, examples, knowledge.ontology), Splitting::Folds,
                   firstSeed + static_cast<std::uint32_t>(number / foldCount))[number % foldCount];
    const std::vector<Sample> samples = samplesAt(examples, split.train);
    const auto estimates = estimateByPeer(candidate.settings, {samples, knowledge}, contextsAt(examples, split.test));
    for (std::size_t position = 0; position < estimates.size(); ++position) {
        const int label = examples[split.test[position]].sample.level.value();
        candidate.errorSum += std::abs(estimates[position] - static_cast<float>(label));
        candidate.errorSum += std::abs(nearestLevel(estimates[position]).value() - label);
        candidate.answers += 2;
    }
}

void search(bool isForest, const std::array<std::vector<Example>, 2>& kinds, const Knowledge& knowledge)
{
    Random random(firstSeed);
    std::vector<Candidate> candidates{{isForest ? PeerSettings{ForestSettings{}} : PeerSettings{BoostingSettings{}}}};
    while (candidates.size() < rounds.front().candidates)
        candidates.push_back({randomSettings(isForest, random)});

    // The starting point stays first and in every round, so that the gain can be seen.
    for (const Round& round : rounds) {
        candidates.resize(round.candidates);
        for (Candidate& candidate : candidates) {
            while (candidate.folds < round.folds)
                scoreNextFold(candidate, kinds, knowledge);
        }
        std::ranges::stable_sort(candidates.begin() + 1, candidates.end(), {}, &Candidate::error);
        std::cout << "After " << round.folds << " folds, the starting point and the best of the others:\n";
        for (const Candidate& candidate : std::span(candidates).first(rounds.back().candidates))
            std::cout << "  " << candidate.error() << "  " << textOf(candidate.settings) << '\n';
        std::cout.flush();
    }
}

Result<> searchIn(const Snapshot& snapshot, bool isForest)
{
    const auto set = gatherTrainingSet(snapshot);
    const auto maskOnly = set.and_then([&](const TrainingSet& all) { return maskOnlyExamplesOf(snapshot, all); });
    if (!maskOnly)
        return failure(maskOnly.error());
    if (!canSplit(*maskOnly, examplesIn(Scope::Surfaces, *maskOnly, snapshot.contents.ontology())))
        return failure("the project has too few labels");
    search(isForest, {examplesOf(snapshot, *set), *maskOnly}, *snapshot.contents.knowledge);
    return {};
}

} // namespace
} // namespace beliefnet::study

int main(int argc, char** argv)
{
    using namespace beliefnet;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3 || !QStringList{"forest", "xgboost"}.contains(arguments[2])) {
        std::cerr << "Usage: peer_search PROJECT forest|xgboost\n";
        return 2;
    }
    const auto result = Project::open(arguments[1], Access::Read).and_then([&](const auto& project) {
        return study::searchIn(project->snapshot(), arguments[2] == "forest");
    });
    if (!result)
        std::cerr << result.error().toStdString() << '\n';
    return result ? 0 : 1;
}
