// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/what_if.h"
#include "model/wording/phrases.h"

namespace beliefnet {

/// "refined"
QString recipePhrase(Recipe recipe);

/// "Grass: higher with rough texture and a puddle nearby". The strength is left for the caller to show.
QString beliefPhrase(const LearntBelief& belief, const Ontology& ontology);

/// "with the small puddle moved to 2.5 m". `context` is the one before the change.
QString suppositionPhrase(const Supposition& supposition, const Context& context, const Ontology& ontology,
                          Precision precision);

} // namespace beliefnet
