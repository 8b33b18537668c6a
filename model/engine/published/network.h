// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/belief_graph.h"
#include "model/engine/knowledge/knowledge.h"
#include "model/engine/learnt_belief.h"
#include "model/engine/options.h"
#include "model/engine/random.h"

#include <nlohmann/json_fwd.hpp>

namespace beliefnet::published {

/// A position in `Network::parameters`.
using Slot = std::uint32_t;

/// A node's parameters lie together, from its first slot: an input has the first two, and a belief also a weight for
/// each joined input.
inline constexpr Slot biasOffset = 0;
inline constexpr Slot gainOffset = 1;
inline constexpr Slot parentOffset = 2;
inline constexpr Slot joinedOffset = 3;

/// The weights of equation 10. A mutable rule's is multiplied by its trained strength, which starts at its trust.
inline constexpr double mutableRuleWeight = 24;
inline constexpr double redLineWeight = 48;

struct OutputEdge {
    BeliefId belief{};
    Level level;
    Slot weight = 0;
};

/// The 11 output nodes of one class.
struct OutputLayer {
    /// The first of 11.
    Slot biases = 0;
    std::vector<OutputEdge> edges;
    /// Every belief that can reach this layer, ascending.
    std::vector<BeliefId> upstream;
};

/// The network of paper 3.4: a belief graph, an output layer for each labelled class, and their parameters.
struct Network {
    PublishedOptions options;
    BeliefGraph graph;
    std::vector<double> parameters;
    std::vector<Slot> inputSlots;
    std::vector<Slot> beliefSlots;
    std::map<ClassId, OutputLayer> layers;
    /// The strength of each mutable rule that was there in training, by its text.
    std::map<std::string, Slot, std::less<>> ruleSlots;

    /// Paper 4.1: adds the inputs, belief, layer and output edge that the sample needs. No existing parameter changes.
    void grow(const Sample& sample, const Ontology& ontology, Random& random);
    /// Appends parameters and returns the first one's slot.
    Slot allocate(std::span<const double> values);
    void connect(OutputLayer& layer, const OutputEdge& edge) const;

    /// The edge of that class's layer, as an operator sees it.
    LearntBelief describe(ClassId classId, const OutputEdge& edge, const Ontology& ontology) const;

    /// The predicates that are true of a context: each kind of neighbour at `1 - gap / tau`, each tag at 1.
    std::vector<Observation> observe(const Context& context) const;
};

/// The biases that a layer starts with: highest at that level, so that a layer without edges answers with it.
PerLevel startingBiases(Level baseline);

nlohmann::json networkToJson(const Network& network, const Ontology& ontology);
/// Throws on malformed input.
Network networkFromJson(const nlohmann::json& json, const Ontology& ontology);

} // namespace beliefnet::published
