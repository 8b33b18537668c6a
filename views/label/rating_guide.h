// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/label/label_desk.h"

class QWidget;

namespace beliefnet {

/// What each level means, beside regions that have been given it. A click on one goes there.
void showRatingGuide(LabelDesk& desk, QWidget& parent);

} // namespace beliefnet
