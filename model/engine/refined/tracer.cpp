// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/tracer.h"

#include "model/engine/refined/pass.h"

namespace beliefnet::refined {
namespace {

struct FiredBelief {
    BeliefId belief{};
    double firing = 0;
    double weight = 0;
};

std::vector<FiredBelief> firedBeliefs(const Network& network, const Pass& pass)
{
    std::vector<FiredBelief> fired;
    fired.reserve(40);
    // From 1. A chain may share its belief with a shift or another chain, yet fire differently.
    std::vector<std::uint32_t> positions(network.graph.beliefs().size());
    pass.forEachBelief([&](BeliefId belief, double weight, double firing) {
        if (weight == 0)
            return;
        std::uint32_t& position = positions[indexOf(belief)];
        if (position == 0 || fired[position - 1].firing != firing) {
            fired.push_back({belief, firing});
            position = static_cast<std::uint32_t>(fired.size());
        }
        fired[position - 1].weight += weight;
    });
    return fired;
}

/// Adds nodes to an explanation, sources first.
class Tracer
{
public:
    Tracer(const BeliefGraph& graph, const Pass& pass, std::vector<ExplanationNode>& nodes)
        : m_graph(graph), m_pass(pass), m_nodes(nodes), m_inputNodes(pass.sightings().size())
    {
    }

    Term termFrom(const FiredBelief& fired)
    {
        const std::vector<InputId>& parts = m_graph.belief(fired.belief).parts;
        const bool isPlainInput = parts.size() == 1 && strength(parts.front()) == fired.firing;
        return {isPlainInput ? nodeFor(parts.front()) : nodeFor(parts, fired.firing), fired.weight,
                fired.weight * fired.firing};
    }

    Term termFrom(ExplanationNode constant, double contribution)
    {
        m_nodes.push_back(std::move(constant));
        return {m_nodes.size() - 1, contribution, contribution};
    }

private:
    double strength(InputId input) const { return m_pass.strengths()[indexOf(input)]; }

    NodeIndex nodeFor(InputId input)
    {
        const auto position =
            std::ranges::find(m_pass.sightings(), input, &Sighting::input) - m_pass.sightings().begin();
        std::optional<NodeIndex>& known = m_inputNodes[position];
        if (!known) {
            known = m_nodes.size();
            ExplanationNode& node = m_nodes.emplace_back();
            node.observation = m_pass.sightings()[position].observation();
            node.start = node.total = node.output = strength(input);
        }
        return *known;
    }

    NodeIndex nodeFor(const std::vector<InputId>& inputs, double firing)
    {
        const InputId weakest = std::ranges::min(inputs, {}, [&](InputId input) { return strength(input); });
        std::vector<BeliefPart> parts;
        std::vector<Term> terms;
        parts.reserve(inputs.size());
        terms.reserve(inputs.size());
        for (const InputId input : inputs) {
            const double contribution = input == weakest ? firing : 0;
            terms.push_back({nodeFor(input), contribution / strength(input), contribution});
            parts.emplace_back(m_graph.predicate(input), terms.back().source);
        }
        ExplanationNode& node = m_nodes.emplace_back();
        node.kind = NodeKind::Belief;
        node.parts = std::move(parts);
        node.terms = std::move(terms);
        node.total = node.output = firing;
        return m_nodes.size() - 1;
    }

    const BeliefGraph& m_graph;
    const Pass& m_pass;
    std::vector<ExplanationNode>& m_nodes;
    /// By sighting.
    std::vector<std::optional<NodeIndex>> m_inputNodes;
};

/// A neighbour fires under its class and each ancestor alike. To an operator that is one fact, so it is one term.
void addMerged(std::vector<Term>& terms, const Term& term, const std::vector<ExplanationNode>& nodes)
{
    const auto& seen = nodes[term.source].observation;
    const auto isSameFact = [&](const Term& other) {
        const auto& known = nodes[other.source].observation;
        return known && known->sharesNeighbourWith(*seen) && known->predicate.index() == seen->predicate.index() &&
               known->strength == seen->strength;
    };
    const auto same = seen && seen->neighbour ? std::ranges::find_if(terms, isSameFact) : terms.end();
    if (same == terms.end()) {
        terms.push_back(term);
        return;
    }
    if (classNamedBy(seen->predicate) > classNamedBy(nodes[same->source].observation->predicate))
        same->source = term.source;
    same->weight += term.weight;
    same->contribution += term.contribution;
}

} // namespace

Explanation traceSum(const Lookup& lookup, const Question& question, std::optional<Level> clampedTo)
{
    const Network& network = lookup.network();
    const Pass pass(lookup, question);
    const std::vector<FiredBelief> fired = firedBeliefs(network, pass);
    const std::size_t mostTerms = fired.size() + question.rules.size() + 2;
    Explanation explanation;
    explanation.nodes.reserve(pass.sightings().size() + mostTerms + 1);
    Tracer tracer(network.graph, pass, explanation.nodes);

    ExplanationNode output{.kind = NodeKind::Output, .start = pass.start(), .total = pass.learnt()};
    output.terms.reserve(mostTerms);
    for (const FiredBelief& belief : fired)
        addMerged(output.terms, tracer.termFrom(belief), explanation.nodes);
    if (pass.caution() > 0)
        output.terms.push_back(tracer.termFrom(constantNode(NodeKind::Caution), pass.caution()));
    const std::vector<double> pulls = pass.pulls(output.total);
    for (std::size_t index = 0; index < pulls.size(); ++index) {
        output.terms.push_back(tracer.termFrom(ruleNode(question.rules[index], question), pulls[index]));
        output.total += pulls[index];
    }
    if (clampedTo) {
        output.terms.push_back(tracer.termFrom(constantNode(NodeKind::Clamp), clampedTo->value() - output.total));
        output.total = clampedTo->value();
    }
    output.output = output.total;
    explanation.nodes.push_back(std::move(output));
    return explanation;
}

} // namespace beliefnet::refined
