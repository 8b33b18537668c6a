// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace beliefnet {

class Workbench;

/// Gives every picture, graph and chart in a project's page the menu that copies and exports it.
void offerPageFigures(QWidget& page, Workbench& bench);

} // namespace beliefnet
