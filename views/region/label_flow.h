// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

namespace beliefnet {

/// Labels the selected region with `level`, or with the model's if that is empty; a region that has a label needs no
/// suggestion, and keeps it. If `movesOn`, the next region without a label is then selected, in this frame or a later
/// one.
void rateSelection(Workbench& bench, std::optional<Level> level, bool movesOn);

} // namespace beliefnet
