// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/survey.h"

namespace beliefnet {

/// "Relabelled low grass → 4"
QString editPhrase(const EditSummary& summary);
/// The same, where an undo or a redo names its edit.
QString historyPhrase(const QList<HistoryEntry>& history, const HistoryEntry& entry);

/// What led to a model: the last edit since the one before, and how many others there were.
QString causePhrase(const QList<HistoryEntry>& history, const StoredModel& version, const StoredModel* previous);

/// "a different level for 12 regions, in 9 frames"
QString changesPhrase(const std::vector<LevelChange>& changes);

/// The last part of a frame's name, for lists.
QString shortFrameName(const QString& name);

} // namespace beliefnet
