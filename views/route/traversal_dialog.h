// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

class QWidget;

namespace beliefnet {

/// Reads a traversal log in the background and lists the labels that it suggests. None is stored until accepted.
void openTraversalDialog(Workbench& bench, const QString& path, QWidget& parent);

} // namespace beliefnet
