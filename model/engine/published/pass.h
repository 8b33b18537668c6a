// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"
#include "model/engine/published/activation.h"
#include "model/engine/published/network.h"

namespace beliefnet::published {

struct ActiveInput {
    InputId id{};
    Observation observation;
};

/// A question in the network's own terms. It is valid until the network grows.
struct Stimulus {
    /// The observations that the network has inputs for.
    std::vector<ActiveInput> inputs;
    /// Null for a class without labels, whose `baseline` answers instead.
    const OutputLayer* layer = nullptr;
    std::optional<Level> baseline;
    std::vector<RuleMatch> rules;
    /// The weights of the layer's edges that are switched off.
    std::vector<Slot> silenced;
    /// Whether something was observed that the network has no input for.
    bool hasNovelty = false;
};

Stimulus stimulusFor(const Network& network, const Question& question);

struct Derivative {
    Slot slot = 0;
    double value = 0;
};

/// Dynamic activation (paper 4.2) and back-propagation (4.3). A belief is active if any of its parts is; only active
/// nodes that can reach the target's layer are computed. One `Pass` serves many stimuli in turn.
class Pass
{
public:
    struct NodeState {
        bool active = false;
        double input = 0;
        Response response;
        /// Of the loss by this node's output.
        double error = 0;
    };

    explicit Pass(const Network& network);

    /// Returns the logits. The stimulus has a layer or a baseline.
    PerLevel forward(const Stimulus& stimulus);
    /// After `forward`: the derivatives of the cross-entropy by the active parameters, each listed once.
    const std::vector<Derivative>& backward(const Stimulus& stimulus, const PerLevel& probabilities, Level label);

    const NodeState& state(InputId id) const { return m_inputs[indexOf(id)]; }
    const NodeState& state(BeliefId id) const { return m_beliefs[indexOf(id)]; }

    /// Whether the edge's belief is active, and the edge is not switched off.
    bool carries(const OutputEdge& edge, const Stimulus& stimulus) const
    {
        return state(edge.belief).active &&
               std::ranges::find(stimulus.silenced, edge.weight) == stimulus.silenced.end();
    }

    PerLevel biases(const Stimulus& stimulus) const;
    /// What the rule's knowledge node adds to the logit of each level that it allows.
    double ruleWeight(const RuleMatch& match) const;

    /// Calls `visit(source id, weight slot)` for each active edge into a belief.
    template <typename Visit>
    void forEachActiveEdge(BeliefId id, const Visit& visit) const
    {
        const Belief& belief = m_network.graph.belief(id);
        const Slot first = m_network.beliefSlots[indexOf(id)];
        if (belief.parent && state(*belief.parent).active)
            visit(*belief.parent, first + parentOffset);
        Slot slot = first + joinedOffset;
        for (const InputId input : belief.joined) {
            if (state(input).active)
                visit(input, slot);
            ++slot;
        }
    }

private:
    NodeState& node(InputId id) { return m_inputs[indexOf(id)]; }
    NodeState& node(BeliefId id) { return m_beliefs[indexOf(id)]; }
    NodeState fired(Activation activation, Slot first, double sum) const;
    /// Records the derivatives by a node's bias and gain, and returns that by its input.
    double backwardThrough(const NodeState& state, Slot first);
    std::optional<Slot> strengthSlot(const RuleMatch& match) const;

    const Network& m_network;
    std::vector<NodeState> m_inputs;
    std::vector<NodeState> m_beliefs;
    std::vector<InputId> m_activeInputs;
    std::vector<BeliefId> m_activeBeliefs;
    std::vector<Derivative> m_gradient;
};

} // namespace beliefnet::published
