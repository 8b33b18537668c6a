// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/systems.h"

#include "model/engine/assessment.h"
#include "model/engine/gathering.h"
#include "model/engine/recipes.h"
#include "model/study/comparators/class_forests.h"
#include "model/study/comparators/graph_sage.h"
#include "model/study/comparators/peers.h"

namespace beliefnet::study {
namespace {

std::optional<Recipe> recipeOf(System system)
{
    return recipeNames.find(systemNames.of(system));
}

template <typename Value, typename Convert>
auto converted(const Value& values, const Convert& convert)
{
    std::vector<std::invoke_result_t<Convert, typename Value::value_type>> results;
    results.reserve(values.size());
    for (const auto& value : values)
        results.push_back(convert(value));
    return results;
}

/// Null if cancelled. The rules are weighed here, so only the lesson's labels bear on them.
ModelPointer trainRecipe(Recipe recipe, const Lesson& lesson)
{
    std::vector<Sample> samples;
    std::ranges::copy_if(lesson.samples, std::back_inserter(samples), [&](const Sample& sample) {
        return isRateable(sample.context.target, lesson.knowledge.ontology);
    });
    TrainingOptions options = lesson.options;
    options.recipe = recipe;
    return train(samples, lesson.knowledge, options,
                 [&](const TrainingStep&) { return lesson.isCancelled() ? Proceed::Cancel : Proceed::Continue; });
}

/// Whether the terms that an operator is shown give the level without the rest.
bool isReadable(const Explanation& explanation)
{
    constexpr std::size_t shownThings = 5;
    const std::vector<GatheredTerm> terms = gatherByThing(explanation);
    double total = explanation.output().start;
    for (const GatheredTerm& term : std::span(terms).first(std::min(shownThings, terms.size())))
        total += term.contribution;
    return nearestLevel(total) == explanation.level;
}

Prediction predictWith(const Model& model, const Knowledge& knowledge, const Context& context)
{
    const Assessment assessment = assess(model, knowledge, context);
    if (!assessment.level)
        return {impassableLevel, std::nullopt};
    SelfReport report{assessment.confidence(), assessment.likely, assessment.isUnfamiliar};
    if (model.recipe() == Recipe::Refined)
        report.isReadable = isReadable(explain(model, knowledge, context).value());
    return {*assessment.level, report};
}

} // namespace

System systemOf(Recipe recipe)
{
    return systemNames.find(recipeNames.of(recipe)).value();
}

std::vector<Level> trainAndRate(System system, const Lesson& lesson, Questions questions)
{
    if (const auto recipe = recipeOf(system)) {
        const ModelPointer model = trainRecipe(*recipe, lesson);
        return converted(questions, [&](const Context& context) {
            return model ? assess(*model, lesson.knowledge, context).level.value_or(impassableLevel) : impassableLevel;
        });
    }
    switch (lesson.samples.empty() || questions.empty() ? System::Baseline : system) {
    case System::ClassForests:
        return rateByClassForests(lesson, questions);
    case System::GraphSage:
        return rateByGraphSage(lesson, questions);
    case System::RegressionForest:
        return converted(estimateByPeer(tunedForest, lesson, questions), nearestLevel);
    case System::Boosting:
        return converted(estimateByPeer(tunedBoosting, lesson, questions), nearestLevel);
    default:
        return converted(questions, [&](const Context& context) { return lesson.baseline(context.target); });
    }
}

std::vector<Prediction> trainAndPredict(System system, const Lesson& lesson, Questions questions)
{
    const auto recipe = recipeOf(system);
    if (!recipe)
        return converted(trainAndRate(system, lesson, questions), [](Level level) { return Prediction{level}; });
    const ModelPointer model = trainRecipe(*recipe, lesson);
    return converted(questions, [&](const Context& context) {
        return model ? predictWith(*model, lesson.knowledge, context) : Prediction{impassableLevel};
    });
}

} // namespace beliefnet::study
