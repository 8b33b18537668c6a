// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/explanation.h"

namespace beliefnet {

/// All that one thing adds to the output. A thing is what an operator sees: one neighbour, tag, trait or rule.
struct GatheredTerm {
    /// The node that best stands for it: of its inputs, the one that pushes furthest the way that they do together.
    NodeIndex source = 0;
    double contribution = 0;
};

/// The output's terms by thing, a belief's being split equally between its parts that are present. They add up to what
/// the terms do. A clamp comes first, then the largest by absolute contribution.
std::vector<GatheredTerm> gatherByThing(const Explanation& explanation);

} // namespace beliefnet
