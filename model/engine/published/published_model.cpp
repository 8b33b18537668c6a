// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/published/published_model.h"

#include "model/engine/published/pass.h"
#include "model/engine/published/trainer.h"

#include <nlohmann/json.hpp>

namespace beliefnet::published {
namespace {

/// Copies the nodes of a forward pass into an explanation as they are asked for, sources first.
class Tracer
{
public:
    Tracer(const Network& network, const Pass& pass, const Stimulus& stimulus, Explanation& explanation)
        : m_network(network), m_pass(pass), m_stimulus(stimulus), m_explanation(explanation)
    {
    }

    template <typename Id>
    Term termFrom(Id source, Slot weight)
    {
        const double value = m_network.parameters[weight];
        return {nodeFor(source), value, m_pass.state(source).response.value * value};
    }

    NodeIndex add(ExplanationNode node)
    {
        m_explanation.nodes.push_back(std::move(node));
        return m_explanation.nodes.size() - 1;
    }

private:
    NodeIndex nodeFor(InputId id)
    {
        if (const auto known = m_inputNodes.find(id); known != m_inputNodes.end())
            return known->second;
        const Pass::NodeState& state = m_pass.state(id);
        return m_inputNodes[id] =
                   add({.kind = NodeKind::Input,
                        .observation = std::ranges::find(m_stimulus.inputs, id, &ActiveInput::id)->observation,
                        .start = state.input,
                        .total = state.input,
                        .output = state.response.value});
    }

    NodeIndex nodeFor(BeliefId id)
    {
        if (const auto known = m_beliefNodes.find(id); known != m_beliefNodes.end())
            return known->second;
        ExplanationNode node{.kind = NodeKind::Belief,
                             .start = m_network.parameters[m_network.beliefSlots[indexOf(id)] + biasOffset],
                             .total = m_pass.state(id).input,
                             .output = m_pass.state(id).response.value};
        m_pass.forEachActiveEdge(id, [&](auto source, Slot weight) { node.terms.push_back(termFrom(source, weight)); });
        for (const InputId part : m_network.graph.belief(id).parts) {
            node.parts.push_back({m_network.graph.predicate(part),
                                  m_pass.state(part).active ? std::optional(nodeFor(part)) : std::nullopt});
        }
        return m_beliefNodes[id] = add(std::move(node));
    }

    const Network& m_network;
    const Pass& m_pass;
    const Stimulus& m_stimulus;
    Explanation& m_explanation;
    std::map<InputId, NodeIndex> m_inputNodes;
    std::map<BeliefId, NodeIndex> m_beliefNodes;
};

/// Whether each thing observed has come up in a label of the target's class.
bool isFamiliar(const Network& network, const Stimulus& stimulus)
{
    const auto reachesLayer = [&](const ActiveInput& input) {
        return std::ranges::any_of(stimulus.layer->upstream, [&](BeliefId id) {
            return std::ranges::binary_search(network.graph.belief(id).joined, input.id);
        });
    };
    return stimulus.layer && !stimulus.hasNovelty && std::ranges::all_of(stimulus.inputs, reachesLayer);
}

class PublishedModel : public Model
{
public:
    PublishedModel(Network network, EvidenceByRule evidence) : Model(std::move(evidence)), m_network(std::move(network))
    {
    }

    Recipe recipe() const override { return Recipe::Published; }
    std::size_t beliefCount() const override { return m_network.graph.beliefs().size(); }

    std::optional<Forecast> forecast(const Question& question) const override
    {
        const Stimulus stimulus = stimulusFor(m_network, question);
        if (!stimulus.layer && !stimulus.baseline)
            return std::nullopt;
        return Forecast{softmax(Pass(m_network).forward(stimulus)), !isFamiliar(m_network, stimulus)};
    }

    Explanation trace(const Question& question, Level free, Level level) const override
    {
        const Stimulus stimulus = stimulusFor(m_network, question);
        Pass pass(m_network);
        const PerLevel logits = pass.forward(stimulus);

        Explanation explanation;
        Tracer tracer(m_network, pass, stimulus, explanation);
        // A clamp adds what the level's logit lacks to be the largest.
        ExplanationNode output{.kind = NodeKind::Output,
                               .start = pass.biases(stimulus)[level.index()],
                               .total = logits[free.index()],
                               .output = logits[free.index()]};
        if (level != free) {
            const double lift = logits[free.index()] - logits[level.index()];
            output.terms.push_back({tracer.add(constantNode(NodeKind::Clamp)), lift, lift});
        }
        for (const RuleMatch& match : stimulus.rules) {
            const double weight = match.allowed.contains(level) ? pass.ruleWeight(match) : 0;
            output.terms.push_back({tracer.add(ruleNode(match, question)), weight, weight});
        }
        if (stimulus.layer) {
            for (const OutputEdge& edge : stimulus.layer->edges) {
                if (edge.level == level && pass.carries(edge, stimulus))
                    output.terms.push_back(tracer.termFrom(edge.belief, edge.weight));
            }
        }
        tracer.add(std::move(output));
        return explanation;
    }

    ModelPointer learn(const Sample& sample, const Knowledge& knowledge) const override
    {
        Network grown = m_network;
        learnSample(grown, sample, knowledge, evidence());
        return std::make_shared<PublishedModel>(std::move(grown), evidence());
    }

    std::vector<LearntBelief> beliefs(const Ontology& ontology) const override
    {
        std::vector<LearntBelief> result;
        for (const auto& [classId, layer] : m_network.layers) {
            for (const OutputEdge& edge : layer.edges)
                result.push_back(m_network.describe(classId, edge, ontology));
        }
        sortStrongestFirst(result);
        return result;
    }

    double firing(const LearntBelief& belief, const Context& context, const Ontology&) const override
    {
        return context.target == belief.scope ? weakestPart(belief.parts, m_network.observe(context)) : 0;
    }

    nlohmann::json networkJson(const Ontology& ontology) const override { return networkToJson(m_network, ontology); }

private:
    Network m_network;
};

} // namespace

ModelPointer trainModel(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                        const TrainingObserver& observer)
{
    EvidenceByRule evidence = weighRules(knowledge, samples);
    auto network = trainNetwork(samples, knowledge, evidence, options, observer);
    return network ? std::make_shared<PublishedModel>(std::move(*network), std::move(evidence)) : nullptr;
}

ModelPointer readModel(const nlohmann::json& network, const Ontology& ontology, EvidenceByRule evidence)
{
    return std::make_shared<PublishedModel>(networkFromJson(network, ontology), std::move(evidence));
}

} // namespace beliefnet::published
