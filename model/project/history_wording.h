// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/survey.h"

namespace beliefnet {

/// "Relabelled low grass → 4"
QString editPhrase(const EditSummary& summary);

/// "12 regions changed level, in 9 frames"
QString changesPhrase(const std::vector<LevelChange>& changes);

/// The last part of a frame's name, for lists.
QString shortFrameName(const QString& name);

} // namespace beliefnet
