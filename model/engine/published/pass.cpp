// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/published/pass.h"

#include <ranges>

namespace beliefnet::published {
namespace {

std::vector<Slot> silencedEdges(const Network& network, const OutputLayer& layer, const Question& question)
{
    // Keys begin with their class, and spelling them all out is slow.
    const std::string& name = question.ontology.name(question.context.target);
    const auto first = question.switchedOff->lower_bound(name);
    if (first == question.switchedOff->end() || !first->starts_with(name))
        return {};
    std::vector<Slot> silenced;
    for (const OutputEdge& edge : layer.edges) {
        if (question.switchedOff->contains(network.describe(question.context.target, edge, question.ontology).key))
            silenced.push_back(edge.weight);
    }
    return silenced;
}

} // namespace

Stimulus stimulusFor(const Network& network, const Question& question)
{
    Stimulus stimulus;
    for (Observation& observation : network.observe(question.context)) {
        if (const auto id = network.graph.findInput(observation.predicate))
            stimulus.inputs.push_back({*id, std::move(observation)});
        else
            stimulus.hasNovelty = true;
    }
    if (const auto layer = network.layers.find(question.context.target); layer != network.layers.end())
        stimulus.layer = &layer->second;
    if (stimulus.layer && question.switchedOff)
        stimulus.silenced = silencedEdges(network, *stimulus.layer, question);
    stimulus.baseline = question.ontology.baseline(question.context.target);
    stimulus.rules.assign(question.rules.begin(), question.rules.end());
    return stimulus;
}

Pass::Pass(const Network& network)
    : m_network(network), m_inputs(network.inputSlots.size()), m_beliefs(network.beliefSlots.size())
{
}

PerLevel Pass::forward(const Stimulus& stimulus)
{
    for (const InputId id : m_activeInputs)
        node(id).active = false;
    for (const BeliefId id : m_activeBeliefs)
        node(id).active = false;
    m_activeInputs.clear();
    m_activeBeliefs.clear();

    const std::vector<double>& parameters = m_network.parameters;
    PerLevel logits = biases(stimulus);
    if (stimulus.layer) {
        for (const ActiveInput& input : stimulus.inputs) {
            node(input.id) = fired(m_network.options.inputActivation, m_network.inputSlots[indexOf(input.id)],
                                   input.observation.strength);
            m_activeInputs.push_back(input.id);
        }
        for (const BeliefId id : stimulus.layer->upstream) {
            bool active = false;
            double sum = 0;
            forEachActiveEdge(id, [&](auto source, Slot weight) {
                active = true;
                sum += state(source).response.value * parameters[weight];
            });
            if (active) {
                node(id) = fired(m_network.options.beliefActivation, m_network.beliefSlots[indexOf(id)], sum);
                m_activeBeliefs.push_back(id);
            }
        }
        for (const OutputEdge& edge : stimulus.layer->edges) {
            if (carries(edge, stimulus))
                logits[edge.level.index()] += state(edge.belief).response.value * parameters[edge.weight];
        }
    }
    for (const RuleMatch& match : stimulus.rules) {
        const double weight = ruleWeight(match);
        for (std::size_t level = match.allowed.lowest.index(); level <= match.allowed.highest.index(); ++level)
            logits[level] += weight;
    }
    return logits;
}

const std::vector<Derivative>& Pass::backward(const Stimulus& stimulus, const PerLevel& probabilities, Level label)
{
    const std::vector<double>& parameters = m_network.parameters;
    PerLevel errors = probabilities;
    errors[label.index()] -= 1;

    m_gradient.clear();
    for (const Level level : allLevels)
        m_gradient.push_back({stimulus.layer->biases + static_cast<Slot>(level.index()), errors[level.index()]});
    for (const RuleMatch& match : stimulus.rules) {
        const auto slot = strengthSlot(match);
        if (!slot || parameters[*slot] <= 0)
            continue;
        double error = 0;
        for (std::size_t level = match.allowed.lowest.index(); level <= match.allowed.highest.index(); ++level)
            error += errors[level];
        m_gradient.push_back({*slot, error * mutableRuleWeight});
    }
    for (const OutputEdge& edge : stimulus.layer->edges) {
        if (carries(edge, stimulus)) {
            NodeState& source = node(edge.belief);
            m_gradient.push_back({edge.weight, errors[edge.level.index()] * source.response.value});
            source.error += errors[edge.level.index()] * parameters[edge.weight];
        }
    }
    for (const BeliefId id : std::views::reverse(m_activeBeliefs)) {
        if (state(id).error == 0)
            continue;
        const double error = backwardThrough(state(id), m_network.beliefSlots[indexOf(id)]);
        forEachActiveEdge(id, [&](auto source, Slot weight) {
            m_gradient.push_back({weight, error * state(source).response.value});
            node(source).error += error * parameters[weight];
        });
    }
    for (const InputId id : m_activeInputs) {
        if (state(id).error != 0)
            backwardThrough(state(id), m_network.inputSlots[indexOf(id)]);
    }
    return m_gradient;
}

PerLevel Pass::biases(const Stimulus& stimulus) const
{
    if (!stimulus.layer)
        return startingBiases(stimulus.baseline.value_or(keepClearLevel));
    PerLevel values{};
    std::copy_n(m_network.parameters.begin() + stimulus.layer->biases, Level::count, values.begin());
    return values;
}

double Pass::ruleWeight(const RuleMatch& match) const
{
    if (match.rule->isRedLine())
        return redLineWeight;
    const auto slot = strengthSlot(match);
    return mutableRuleWeight * (slot ? std::max(0.0, m_network.parameters[*slot]) : match.trust);
}

Pass::NodeState Pass::fired(Activation activation, Slot first, double sum) const
{
    const double input = sum + m_network.parameters[first + biasOffset];
    return {true, input, respond(activation, input, m_network.parameters[first + gainOffset]), 0};
}

double Pass::backwardThrough(const NodeState& state, Slot first)
{
    const double error = state.error * state.response.byInput;
    m_gradient.push_back({first + biasOffset, error});
    if (state.response.byGain != 0)
        m_gradient.push_back({first + gainOffset, state.error * state.response.byGain});
    return error;
}

std::optional<Slot> Pass::strengthSlot(const RuleMatch& match) const
{
    const auto position = m_network.ruleSlots.find(match.rule->text);
    if (match.rule->isRedLine() || position == m_network.ruleSlots.end())
        return std::nullopt;
    return position->second;
}

} // namespace beliefnet::published
