// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/knowledge.h"

namespace beliefnet {

Truth coverage(const Statement& statement, const Context& context, const Ontology& ontology)
{
    return ontology.isA(context.target, statement.target) ? statement.condition.truthIn(context, ontology)
                                                          : Truth::False;
}

std::vector<RuleMatch> matchRules(const Knowledge& knowledge, const EvidenceByRule& evidence, const Context& context)
{
    std::vector<RuleMatch> matches;
    for (const Rule& rule : knowledge.rules) {
        RuleMatch match{&rule, rule.statement.allowed(), coverage(rule.statement, context, knowledge.ontology)};
        if (match.truth == Truth::False)
            continue;
        if (match.truth == Truth::Unknown || knowledge.ontology.hazardFloor(context.target))
            match.allowed.highest = keepClearLevel;
        if (match.allowed == LevelRange{})
            continue;
        if (const auto weighed = evidence.find(rule.text); !rule.isRedLine() && weighed != evidence.end()) {
            if (weighed->second.disproves())
                continue;
            match.trust = weighed->second.trust();
        }
        matches.push_back(match);
    }
    return matches;
}

EvidenceByRule weighRules(const Knowledge& knowledge, std::span<const Sample> samples)
{
    EvidenceByRule result;
    for (const Rule& rule : knowledge.rules) {
        Evidence evidence;
        for (const Sample& sample : samples) {
            if (coverage(rule.statement, sample.context, knowledge.ontology) == Truth::True)
                ++(rule.statement.allowed().contains(sample.level) ? evidence.supporting : evidence.contradicting);
        }
        result[rule.text] = evidence;
    }
    return result;
}

} // namespace beliefnet
