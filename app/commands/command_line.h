// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace beliefnet {

/// Whether the arguments, without the program's name, ask for the window: none, or one project or data set.
bool asksForWindow(const QStringList& arguments);

/// Whether the command may draw a figure, which needs fonts and so a `QGuiApplication`.
bool mayDraw(const QStringList& arguments);

/// Runs a command and returns the exit status: 0, 1 for a failure, or 2 for wrong usage.
int runCommandLine(const QStringList& arguments);

} // namespace beliefnet
