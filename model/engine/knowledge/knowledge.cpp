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
    std::map<ClassId, std::vector<const Sample*>> byClass;
    for (const Sample& sample : knowledge.rules.empty() ? samples.first(0) : samples)
        byClass[sample.context.target].push_back(&sample);

    // Each sample is fetched once, and meets only the rules about its class.
    std::vector<Evidence> evidence(knowledge.rules.size());
    for (const auto& [classId, ofClass] : byClass) {
        std::vector<std::size_t> bearing;
        for (std::size_t rule = 0; rule < knowledge.rules.size(); ++rule) {
            if (knowledge.ontology.isA(classId, knowledge.rules[rule].statement.target))
                bearing.push_back(rule);
        }
        for (const Sample* sample : ofClass) {
            for (const std::size_t rule : bearing) {
                const Statement& statement = knowledge.rules[rule].statement;
                if (statement.condition.truthIn(sample->context, knowledge.ontology) == Truth::True)
                    ++(statement.allowed().contains(sample->level) ? evidence[rule].supporting
                                                                   : evidence[rule].contradicting);
            }
        }
    }
    EvidenceByRule result;
    for (std::size_t rule = 0; rule < knowledge.rules.size(); ++rule)
        result[knowledge.rules[rule].text] = evidence[rule];
    return result;
}

} // namespace beliefnet
