// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/assessment.h"
#include "model/engine/random.h"

/// Contexts and rules written in a line, or drawn from a seed, over the standard ontology.
namespace beliefnet::test {

ClassId classNamed(std::string_view name);

struct Nearby {
    std::string_view className;
    float gap = 0;
    Relation relation = Relation::HighLeft;
};

/// Tau is 10 m. Things further away are seen only by rules.
Context contextOf(std::string_view target, const std::vector<Nearby>& nearby = {}, Tags tags = {});

Rule ruleOf(std::string_view text, RuleKind kind = RuleKind::Mutable);
Knowledge knowledgeOf(std::vector<Rule> rules = {});

/// Of a few surface, upright and mobile classes, with some tags left unset.
Context randomContext(Random& random);
std::string randomRuleText(Random& random);
/// Each with a level drawn from `levels`.
std::vector<Sample> randomSamples(Random& random, std::size_t count, LevelRange levels = {});
/// Low grass is 2, but 5 beside a small puddle.
std::vector<Sample> puddleSamples();

} // namespace beliefnet::test
