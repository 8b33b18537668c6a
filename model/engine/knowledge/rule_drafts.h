// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/explanation.h"
#include "model/engine/learnt_belief.h"

/// Statements for a person to start a rule from.
namespace beliefnet {

/// Pins a belief: its parts become the condition, and its direction "at least" or "at most" the level that four in
/// five of the labels bear out. `firingSamples` are those on which it fires; without any, the level is the baseline
/// moved by the belief. An upper bound is narrowed until it covers no water or upright class that it was not learnt on.
Statement statementFromBelief(const LearntBelief& belief, std::span<const Sample> firingSamples,
                              const Ontology& ontology);

/// The explained class at that level, given the one or two things that speak most for it. The condition is true of
/// `context`, the one explained.
Statement statementFromExplanation(const Explanation& explanation, const Context& context, Level level);

} // namespace beliefnet
