// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/model.h"

#include <cmath>

namespace beliefnet {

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

ExplanationNode ruleNode(const RuleMatch& match, const Question& question)
{
    ExplanationNode node{.kind = match.rule->isRedLine() ? NodeKind::RedLine : NodeKind::Rule,
                         .rule = *match.rule,
                         .truth = match.truth,
                         .start = 1,
                         .total = 1,
                         .output = 1};
    for (const Condition* leaf : match.rule->statement.condition.leaves()) {
        if (leaf->kind == Condition::Kind::Near && leaf->truthIn(question.context, question.ontology) == Truth::True)
            node.regions.push_back(question.context.nearest(leaf->nearClass, question.ontology)->region);
    }
    return node;
}

} // namespace beliefnet
