// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/replay.h"
#include "views/common/workbench.h"

class QWidget;

namespace beliefnet {

/// Shows the frame's decision exactly as it was made. It reads the picture, and nothing else of today's project.
void openReplayDialog(Workbench& bench, FrameIndex frame, QWidget& parent);

} // namespace beliefnet
