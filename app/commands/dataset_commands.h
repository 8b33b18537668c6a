// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/commands/command.h"

namespace beliefnet {

/// Those that bring a data set in, and take what is known of its frames out again.
QList<Command> datasetCommands();

} // namespace beliefnet
