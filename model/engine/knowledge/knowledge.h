// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/rule.h"

#include <set>

namespace beliefnet {

/// How the labels that a rule covers bear on it.
struct Evidence {
    int supporting = 0;
    int contradicting = 0;

    /// A rule starts with the credit of five supporting labels.
    double trust() const { return (5.0 + supporting) / (5.0 + supporting + contradicting); }
    bool disproves() const { return trust() < 0.5; }
    bool operator==(const Evidence&) const = default;
};

/// By rule text.
using EvidenceByRule = std::map<std::string, Evidence, std::less<>>;

/// Of `LearntBelief`s.
using BeliefKeys = std::set<std::string, std::less<>>;

/// What is known apart from the labels: the classes, the rules, and what must not be believed.
struct Knowledge {
    Ontology ontology;
    std::vector<Rule> rules;
    /// These beliefs do nothing, at once and after retraining. Models still list them.
    BeliefKeys switchedOff;
};

/// A rule that bears on one context.
struct RuleMatch {
    /// Points into the `Knowledge` that was matched.
    const Rule* rule = nullptr;
    /// The rule's range, without the upper bound if the condition is unknown or the class is a hazard.
    LevelRange allowed;
    Truth truth = Truth::True;
    /// 1 for a red line, and for a rule that has not been weighed.
    double trust = 1;
};

/// False if the context's class is not the statement's; else the truth of its condition.
Truth coverage(const Statement& statement, const Context& context, const Ontology& ontology);

/// Leaves out disproved mutable rules, and rules that would allow every level.
std::vector<RuleMatch> matchRules(const Knowledge& knowledge, const EvidenceByRule& evidence, const Context& context);

/// Counts the samples for which each rule's condition is true.
EvidenceByRule weighRules(const Knowledge& knowledge, std::span<const Sample> samples);

} // namespace beliefnet
