// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/legend.h"

namespace beliefnet {

/// The standard class that a data set's name stands for. Part of a name counts only towards what is impassable, and a
/// name that is not understood becomes a class of its own, which is unrated.
QString suggestedClass(const QString& sourceName);

/// Gives each entry that has no class its suggestion. Where no entry is for people, "obstacle" may hold them.
void suggestClasses(Legend& legend);

} // namespace beliefnet
