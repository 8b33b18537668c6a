// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/model.h"

#include <cmath>

namespace beliefnet {

Question questionFor(const Context& context, const Knowledge& knowledge, std::span<const RuleMatch> rules)
{
    return {context, knowledge.ontology, rules, knowledge.switchedOff.empty() ? nullptr : &knowledge.switchedOff};
}

std::optional<PerLevel> Model::predict(const Question& question) const
{
    const auto answer = forecast(question);
    return answer ? std::optional(answer->probabilities) : std::nullopt;
}

PerLevel softmax(const PerLevel& scores)
{
    const double largest = std::ranges::max(scores);
    PerLevel result{};
    double sum = 0;
    for (std::size_t level = 0; level < Level::count; ++level) {
        result[level] = std::exp(scores[level] - largest);
        sum += result[level];
    }
    for (double& probability : result)
        probability /= sum;
    return result;
}

Level mostProbable(const PerLevel& probabilities)
{
    Level best = freeLevel;
    for (const Level level : allLevels) {
        if (probabilities[level.index()] >= probabilities[best.index()])
            best = level;
    }
    return best;
}

double weakestPart(std::span<const Predicate> parts, std::span<const Observation> observations)
{
    double weakest = 1;
    for (const Predicate& part : parts) {
        const auto observed = std::ranges::find(observations, part, &Observation::predicate);
        weakest = std::min(weakest, observed == observations.end() ? 0 : observed->strength);
    }
    return weakest;
}

ExplanationNode constantNode(NodeKind kind)
{
    return {.kind = kind, .start = 1, .total = 1, .output = 1};
}

ExplanationNode ruleNode(const RuleMatch& match, const Question& question)
{
    ExplanationNode node = constantNode(match.rule->isRedLine() ? NodeKind::RedLine : NodeKind::Rule);
    node.rule = *match.rule;
    node.truth = match.truth;
    for (const Condition* leaf : match.rule->statement.condition.leaves()) {
        if (leaf->kind == Condition::Kind::Near && leaf->truthIn(question.context, question.ontology) == Truth::True)
            node.regions.push_back(question.context.nearest(leaf->nearClass, question.ontology)->region);
    }
    return node;
}

} // namespace beliefnet
