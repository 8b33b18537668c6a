// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/rule_drafts.h"

#include "model/engine/gathering.h"

#include <cmath>

namespace beliefnet {
namespace {

Condition nearCondition(ClassId classId, Metres gap)
{
    const Metres roundedUp{std::max(0.5F, std::ceil(2 * gap.value) / 2)};
    return {.kind = Condition::Kind::Near, .nearClass = classId, .within = roundedUp};
}

/// Of a tag or a trait.
Condition ownCondition(const Predicate& predicate)
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return {.kind = Condition::Kind::HasTag, .tag = *tag};
    return {.kind = Condition::Kind::HasTrait, .trait = std::get<TraitPredicate>(predicate).trait};
}

Condition conjunctionOf(std::vector<Condition> operands)
{
    if (operands.size() == 1)
        return std::move(operands.front());
    return {.kind = Condition::Kind::And, .operands = std::move(operands)};
}

/// The first value in that order that four fifths of the values do not come after.
template <typename Value, typename Order>
Value boundOfMost(std::vector<Value> values, Order order)
{
    std::ranges::sort(values, order);
    return values[(4 * values.size() - 1) / 5];
}

ClassId firstMobileClass(const Ontology& ontology)
{
    for (const ClassId id : ontology.ids()) {
        if (ontology.role(id) == Role::Mobile)
            return id;
    }
    return anyClass;
}

/// Rules know gaps but not borders, so a border becomes the gap within which most of the samples have that class.
Condition conditionFromPart(const Predicate& part, std::span<const Sample> samples, const Ontology& ontology)
{
    if (std::holds_alternative<Tag>(part) || std::holds_alternative<TraitPredicate>(part))
        return ownCondition(part);
    const ClassId classId = classNamedBy(part).value_or(firstMobileClass(ontology));
    std::vector<Metres> gaps;
    for (const Sample& sample : samples) {
        if (const ClassGap* nearest = sample.context.nearest(classId, ontology))
            gaps.push_back(nearest->gap);
    }
    if (gaps.empty())
        gaps.push_back(std::holds_alternative<NeighbourPredicate>(part) ? defaultNearness : touchingGap);
    return nearCondition(classId, boundOfMost(std::move(gaps), std::less{}));
}

/// Descends towards most of the samples while the class covers both plain ground and something else that could be
/// lowered. Hazards cannot.
ClassId narrowedScope(ClassId scope, std::span<const Sample> samples, const Ontology& ontology)
{
    const std::vector<ClassId> ids = ontology.ids();
    const auto isOfOtherKind = [&](ClassId id) {
        return ontology.isA(id, scope) && !ontology.hazardFloor(id) &&
               ontology.isPlainGround(id) != ontology.isPlainGround(scope);
    };
    if (std::ranges::none_of(ids, isOfOtherKind))
        return scope;
    std::pair<std::ptrdiff_t, ClassId> best{0, scope};
    for (const ClassId id : ids) {
        if (id != scope && ontology.parent(id) == scope)
            best = std::max(
                best, {std::ranges::count_if(
                           samples, [&](const Sample& sample) { return ontology.isA(sample.context.target, id); }),
                       id});
    }
    return best.first == 0 ? scope : narrowedScope(best.second, samples, ontology);
}

std::optional<Condition> conditionFromObservation(const Observation& observation, const Context& context)
{
    if (observation.neighbour)
        return nearCondition(observation.neighbour->classId, observation.neighbour->gap);
    Condition condition = ownCondition(observation.predicate);
    if (condition.trait && !condition.trait->holds(context.measurements))
        return std::nullopt;
    return condition;
}

} // namespace

Statement statementFromBelief(const LearntBelief& belief, std::span<const Sample> firingSamples,
                              const Ontology& ontology)
{
    const Level usual = ontology.baseline(belief.scope).value_or(Level(5));
    bool raises = belief.strength >= 0;
    if (belief.level && *belief.level < usual)
        raises = !raises;

    std::vector<Condition> operands;
    for (const Predicate& part : belief.parts)
        operands.push_back(conditionFromPart(part, firingSamples, ontology));
    Statement statement{raises ? belief.scope : narrowedScope(belief.scope, firingSamples, ontology),
                        conjunctionOf(std::move(operands)), raises ? Comparison::AtLeast : Comparison::AtMost,
                        belief.level.value_or(Level(usual.value() + static_cast<int>(std::lround(belief.strength))))};

    // A trait fires in a belief well before it holds in a rule, so the statement may cover fewer samples, or none.
    std::vector<Level> levels;
    for (const Sample& sample : firingSamples) {
        if (coverage(statement, sample.context, ontology) == Truth::True)
            levels.push_back(sample.level);
    }
    if (levels.empty())
        std::ranges::transform(firingSamples, std::back_inserter(levels), &Sample::level);
    if (!levels.empty())
        statement.level = raises ? boundOfMost(levels, std::greater{}) : boundOfMost(levels, std::less{});
    return statement;
}

Statement statementFromExplanation(const Explanation& explanation, const Context& context, Level level)
{
    const bool raises = level == explanation.level ? level >= explanation.baseline : level > explanation.level;
    // Under `published` a term speaks for the explained level, not for a direction.
    const double way = raises || explanation.recipe == Recipe::Published ? 1 : -1;
    std::vector<GatheredTerm> things = gatherByThing(explanation);
    std::ranges::stable_partition(things, [&](const GatheredTerm& thing) { return way * thing.contribution > 0; });

    std::vector<Condition> operands;
    for (const GatheredTerm& thing : things) {
        // Something that pushes the other way is still better than a rule for the whole class.
        if (operands.size() >= (way * thing.contribution > 0 ? 2U : 1U))
            break;
        const auto& observation = explanation.nodes[thing.source].observation;
        if (auto condition = observation ? conditionFromObservation(*observation, context) : std::nullopt)
            operands.push_back(std::move(*condition));
    }
    return {context.target, conjunctionOf(std::move(operands)), raises ? Comparison::AtLeast : Comparison::AtMost,
            level};
}

} // namespace beliefnet
