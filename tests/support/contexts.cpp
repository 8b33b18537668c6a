// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/contexts.h"

#include "model/engine/knowledge/rule_parser.h"
#include "model/formats/terrain_files.h"

namespace beliefnet::test {
namespace {

constexpr std::array<std::string_view, 8> someClasses{
    "trail_hardcore_smooth", "trail_soil_rutted",     "vegetation_grass_low",  "vegetation_grass_tall",
    "water_puddle_small",    "vegetation_tree_dense", "obstacle_rock_boulder", "agent_person_pedestrian"};

template <typename Choices>
std::string oneOf(Random& random, const Choices& choices)
{
    return std::string(choices[random.below(choices.size())]);
}

std::string randomConditionText(Random& random, int depth)
{
    switch (random.below(depth > 2 ? 3 : 6)) {
    case 0:
        return "near " + oneOf(random, std::array{"water", "agent", "vegetation_tree", "trail"}) +
               oneOf(random, std::array{"", " within 1.5 m", " within 12 m"});
    case 1:
        return oneOf(random, std::array{"ground:wet", "ground:dry", "light:dim"});
    case 2:
        return std::string(allTraits()[random.below(allTraits().size())].word);
    case 3:
        return "not " + randomConditionText(random, depth + 1);
    default: {
        std::string text = '(' + randomConditionText(random, depth + 1);
        text += oneOf(random, std::array{" and ", " or "});
        return text + randomConditionText(random, depth + 1) + ')';
    }
    }
}

} // namespace

ClassId classNamed(std::string_view name)
{
    return standardOntology().find(name).value();
}

Context contextOf(std::string_view target, const std::vector<Nearby>& nearby, Tags tags)
{
    Context context{.target = classNamed(target), .tau = {10}, .tags = std::move(tags)};
    for (const Nearby& thing : nearby) {
        const auto region = static_cast<RegionId>(context.classGaps.size() + 1);
        context.classGaps.push_back({classNamed(thing.className), {thing.gap}, region, thing.relation});
        if (thing.gap < context.tau.value)
            context.neighbours.push_back(
                {region, classNamed(thing.className), thing.relation, {thing.gap}, thing.gap > 0 ? 0 : 0.3F});
    }
    std::ranges::stable_sort(context.neighbours, {}, &Neighbour::gap);
    return context;
}

Rule ruleOf(std::string_view text, RuleKind kind)
{
    const Statement statement = parseStatement(text, standardOntology()).value();
    return {RuleId{1}, kind, statement, statement.text(standardOntology())};
}

Knowledge knowledgeOf(std::vector<Rule> rules)
{
    return {standardOntology(), std::move(rules)};
}

Context randomContext(Random& random)
{
    std::vector<Nearby> nearby;
    for (const std::string_view name : someClasses) {
        if (random.below(3) == 0)
            nearby.push_back({name, static_cast<float>(std::max(0.0, random.between(-4, 14))),
                              static_cast<Relation>(random.below(4))});
    }
    Tags tags;
    if (random.below(4) > 0)
        tags["ground"] = oneOf(random, std::array{"wet", "dry"});
    if (random.below(4) > 0)
        tags["light"] = oneOf(random, std::array{"dim", "bright"});
    Context context = contextOf(someClasses[random.below(someClasses.size())], nearby, tags);
    for (const Trait& trait : allTraits()) {
        if (random.below(2) == 0)
            context.measurements[trait.measure] = std::lerp(neutralMeasures[indexOf(trait.measure)], trait.full,
                                                            static_cast<float>(random.between(0, 1.2)));
    }
    return context;
}

std::string randomRuleText(Random& random)
{
    std::string text = oneOf(random, std::array{"any", "trail", "vegetation", "vegetation_grass_low", "agent"});
    if (random.below(5) > 0)
        text += " when " + randomConditionText(random, 0);
    text += oneOf(random, std::array{" is ", " is at least ", " is at least ", " is at most "});
    return text + std::to_string(random.below(Level::count));
}

std::vector<Sample> randomSamples(Random& random, std::size_t count, LevelRange levels)
{
    std::vector<Sample> samples;
    while (samples.size() < count) {
        const std::size_t step = random.below(levels.highest.index() - levels.lowest.index() + 1);
        samples.push_back({randomContext(random), allLevels[levels.lowest.index() + step]});
    }
    return samples;
}

std::vector<Sample> puddleSamples()
{
    std::vector samples(60, Sample{contextOf("vegetation_grass_low"), Level(2)});
    samples.insert(samples.end(), 60, {contextOf("vegetation_grass_low", {{"water_puddle_small", 0.5F}}), Level(5)});
    return samples;
}

} // namespace beliefnet::test
