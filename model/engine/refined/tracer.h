// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"
#include "model/engine/refined/lookup.h"

namespace beliefnet::refined {

/// The sum behind a level, with each belief's layers added together. A belief of one part is its input's own term; a
/// longer one is a node, to which only its weakest part contributes. `clampedTo` is the level if a clamp binds.
Explanation traceSum(const Lookup& lookup, const Question& question, std::optional<Level> clampedTo);

} // namespace beliefnet::refined
