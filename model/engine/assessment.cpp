// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/assessment.h"

#include <cmath>
#include <utility>

namespace beliefnet {
namespace {

LevelRange likelyRange(PerLevel probabilities, Level level)
{
    constexpr double wanted = 0.85;
    LevelRange range{level, level};
    for (double held = std::exchange(probabilities[level.index()], 0); held < wanted;) {
        const Level next = mostProbable(probabilities);
        held += std::exchange(probabilities[next.index()], 0);
        range = {std::min(range.lowest, next), std::max(range.highest, next)};
    }
    return range;
}

Assessment assessQuestion(const Model& model, const Question& question)
{
    Assessment result;
    for (const RuleMatch& match : question.rules) {
        if (match.rule->isRedLine()) {
            result.redLines.lowest = std::max(result.redLines.lowest, match.allowed.lowest);
            result.redLines.highest = std::min(result.redLines.highest, match.allowed.highest);
        }
    }
    const ClassId target = question.context.target;
    const auto free = isRateable(target, question.ontology) ? model.forecast(question) : std::nullopt;
    // The weights in a damaged file may overflow, and that must not read as level 0.
    if (!free || std::isnan(free->probabilities.front()))
        return result;

    LevelRange bounds = result.redLines;
    bounds.lowest = std::max(bounds.lowest, question.ontology.hazardFloor(target).value_or(freeLevel));
    result.freeLevel = mostProbable(free->probabilities);
    result.level = bounds.clamp(result.freeLevel);
    for (const Level level : allLevels) {
        double& probability = result.probabilities[bounds.clamp(level).index()];
        probability = std::min(1.0, probability + free->probabilities[level.index()]);
    }
    result.likely = likelyRange(result.probabilities, *result.level);
    result.isUnfamiliar = free->isUnfamiliar;
    return result;
}

/// The red line that moved the free level to `level`; null if it was the hazard floor.
const RuleMatch* bindingRedLine(const Question& question, Level free, Level level)
{
    const RuleMatch* binding = nullptr;
    for (const RuleMatch& match : question.rules) {
        if (!match.rule->isRedLine())
            continue;
        if (level < free && match.allowed.highest == level)
            return &match;
        if (match.allowed.lowest == level)
            binding = &match;
    }
    return binding;
}

} // namespace

bool isRateable(ClassId classId, const Ontology& ontology)
{
    return classId != unlabelledClass && classId != anyClass && ontology.role(classId) != Role::Background;
}

Assessment assess(const Model& model, const Knowledge& knowledge, const Context& context)
{
    const auto matches = matchRules(knowledge, model.evidence(), context);
    return assessQuestion(model, questionFor(context, knowledge, matches));
}

std::optional<Explanation> explain(const Model& model, const Knowledge& knowledge, const Context& context)
{
    const auto matches = matchRules(knowledge, model.evidence(), context);
    const Question question = questionFor(context, knowledge, matches);
    const Assessment assessment = assessQuestion(model, question);
    if (!assessment.level)
        return std::nullopt;

    Explanation explanation = model.trace(question, assessment.freeLevel, *assessment.level);
    explanation.recipe = model.recipe();
    explanation.target = context.target;
    explanation.baseline = knowledge.ontology.baseline(context.target);
    explanation.level = *assessment.level;
    for (ExplanationNode& node : explanation.nodes) {
        if (node.kind != NodeKind::Clamp)
            continue;
        if (const RuleMatch* redLine = bindingRedLine(question, assessment.freeLevel, explanation.level)) {
            node = ruleNode(*redLine, question);
            node.kind = NodeKind::Clamp;
        }
    }
    finishExplanation(explanation);
    return explanation;
}

} // namespace beliefnet
