// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QWidget;

namespace beliefnet {

class FrameList;
class RoutePanel;

/// Makes the timeline bar, and with it the Review workspace's actions, whose keys work only while the bar is shown. The
/// route panel gets their buttons.
QWidget* makeReviewBar(Workbench& bench, RoutePanel& panel, FrameList& frames);

} // namespace beliefnet
