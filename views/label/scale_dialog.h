// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QWidget;

namespace beliefnet {

/// Edits the names and speeds of the levels.
void showScaleDialog(Workbench& bench, QWidget& parent);

} // namespace beliefnet
