// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/published/network.h"

namespace beliefnet::published {
namespace {

constexpr double startingBiasPerLevel = 1.0;
constexpr double outputWeightSpread = 0.01;

/// Positive weights that sum to about 1, so that a belief starts out firing as its parts do.
std::vector<double> startingParameters(const Belief& belief, Random& random)
{
    const double share = 1.0 / static_cast<double>(belief.parts.size());
    const auto inherited = static_cast<double>(belief.parts.size() - belief.joined.size());
    std::vector<double> values{random.between(-0.01, 0.01), 1.0, inherited * share * random.between(0.5, 1.5)};
    for (std::size_t index = 0; index < belief.joined.size(); ++index)
        values.push_back(share * random.between(0.5, 1.5));
    return values;
}

} // namespace

PerLevel startingBiases(Level baseline)
{
    PerLevel biases{};
    for (const Level level : allLevels)
        biases[level.index()] = -startingBiasPerLevel * std::abs(level.value() - baseline.value());
    return biases;
}

std::vector<Observation> Network::observe(const Context& context) const
{
    std::vector<Observation> observations;
    observations.reserve(context.neighbours.size() + context.tags.size());
    for (const Neighbour& neighbour : context.neighbours) {
        const Predicate predicate = NeighbourPredicate{
            neighbour.classId, options.useRelations ? std::optional(neighbour.relation) : std::nullopt};
        if (std::ranges::find(observations, predicate, &Observation::predicate) == observations.end())
            observations.push_back({predicate, 1.0 - double{neighbour.gap.value} / context.tau.value, neighbour});
    }
    for (const auto& [key, value] : context.tags)
        observations.push_back({Tag{key, value}, 1.0, std::nullopt});
    return observations;
}

void Network::grow(const Sample& sample, const Ontology& ontology, Random& random)
{
    const ClassId target = sample.context.target;
    const auto [position, isNewLayer] = layers.try_emplace(target);
    OutputLayer& layer = position->second;
    if (isNewLayer)
        layer.biases = allocate(startingBiases(ontology.baseline(target).value_or(sample.level)));

    std::vector<InputId> parts;
    for (const Observation& observation : observe(sample.context)) {
        parts.push_back(graph.addInput(observation.predicate));
        if (inputSlots.size() < graph.inputs().size())
            inputSlots.push_back(allocate(std::array{0.0, 1.0}));
    }
    if (parts.empty())
        return;

    const BeliefId belief = graph.beliefFor(std::move(parts));
    if (beliefSlots.size() < graph.beliefs().size())
        beliefSlots.push_back(allocate(startingParameters(graph.belief(belief), random)));

    const auto isThisEdge = [&](const OutputEdge& edge) { return edge.belief == belief && edge.level == sample.level; };
    if (std::ranges::none_of(layer.edges, isThisEdge)) {
        const Slot weight = allocate(std::array{random.between(-outputWeightSpread, outputWeightSpread)});
        connect(layer, {belief, sample.level, weight});
    }
}

LearntBelief Network::describe(ClassId classId, const OutputEdge& edge, const Ontology& ontology) const
{
    std::vector<Predicate> parts = graph.predicates(edge.belief);
    std::string key = beliefKey(classId, parts, ontology) + " -> " + std::to_string(edge.level.value());
    return {std::move(key), classId, std::move(parts), parameters[edge.weight], edge.level};
}

Slot Network::allocate(std::span<const double> values)
{
    const auto first = static_cast<Slot>(parameters.size());
    parameters.insert(parameters.end(), values.begin(), values.end());
    return first;
}

void Network::connect(OutputLayer& layer, const OutputEdge& edge) const
{
    layer.edges.push_back(edge);
    for (std::optional belief = edge.belief; belief; belief = graph.belief(*belief).parent) {
        const auto position = std::ranges::lower_bound(layer.upstream, *belief);
        if (position != layer.upstream.end() && *position == *belief)
            break;
        layer.upstream.insert(position, *belief);
    }
}

} // namespace beliefnet::published
