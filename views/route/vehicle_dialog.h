// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QWidget;

namespace beliefnet {

/// Edits the vehicle's width, speed, stand-off and turning radius.
void openVehicleDialog(Workbench& bench, QWidget& parent);

} // namespace beliefnet
