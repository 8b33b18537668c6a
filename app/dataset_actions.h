// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QAction;

namespace beliefnet {

/// For the Project menu: the data set's options, and the exports of all its frames.
QList<QAction*> makeDatasetActions(Workbench& bench, QWidget& page);

} // namespace beliefnet
