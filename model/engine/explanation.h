// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/predicate.h"
#include "model/engine/knowledge/knowledge.h"
#include "model/engine/options.h"

namespace beliefnet {

/// A position in `Explanation::nodes`.
using NodeIndex = std::size_t;

/// `Caution` raises the level a little where few labels are like the region.
enum class NodeKind : std::uint8_t { Input, Belief, Rule, RedLine, Clamp, Output, Caution };
inline constexpr Names<NodeKind, 7> nodeKindNames{
    {"input", "belief", "rule", "red_line", "clamp", "output", "caution"}};

struct BeliefPart {
    Predicate predicate;
    /// The input node, unless this part is absent from the scene.
    std::optional<NodeIndex> input;
};

/// An edge into a node. Its contribution is the source's output times the weight (paper, equation 14).
struct Term {
    NodeIndex source = 0;
    double weight = 0;
    double contribution = 0;
};

struct ExplanationNode {
    NodeKind kind = NodeKind::Input;
    /// Of an input.
    std::optional<Observation> observation;
    /// Of a belief.
    std::vector<BeliefPart> parts;
    /// Of a rule, a red line, or the clamp of a red line. A clamp without one is the hazard floor.
    std::optional<Rule> rule;
    /// Whether that rule's condition is true, or only unknown.
    Truth truth = Truth::True;
    /// The regions in the picture that the node is about.
    std::vector<RegionId> regions;

    /// `start` plus the terms' contributions is `total`.
    double start = 0;
    /// A clamp first, then by absolute contribution, largest first.
    std::vector<Term> terms;
    double total = 0;
    /// What the node passes on.
    double output = 0;

    /// The sum of the terms after the first `shown`.
    double others(std::size_t shown) const;
};

/// The computation behind one level. A term's source comes before its node, and the output node is last.
struct Explanation {
    Recipe recipe{};
    ClassId target{};
    std::optional<Level> baseline;
    Level level;
    std::vector<ExplanationNode> nodes;

    NodeIndex outputIndex() const { return nodes.size() - 1; }
    const ExplanationNode& output() const { return nodes.back(); }
    /// From an input or a rule to the output, by each node's first term.
    std::vector<NodeIndex> criticalPath() const;
};

/// Puts every node's terms in order, and notes the regions that inputs and beliefs are about.
void finishExplanation(Explanation& explanation);

/// How many terms are shown, by node. Its keys are all the nodes that are shown.
using ShownTerms = std::map<NodeIndex, std::size_t>;

/// The top `n` terms of the output and, recursively, of their sources (paper 4.5). `extra` asks for more at some nodes.
ShownTerms topTerms(const Explanation& explanation, std::size_t n, const ShownTerms& extra = {});

} // namespace beliefnet
