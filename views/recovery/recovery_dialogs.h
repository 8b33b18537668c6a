// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/file_choice.h"
#include "views/common/workbench.h"

/// The ways out of a full disk, a moved data set and a damaged project. None runs an event loop of its own.
namespace beliefnet {

/// Asks for a file and writes the project there, unsaved edits included, which the old file then no longer waits for.
void saveElsewhere(Workbench& bench, QWidget& parent, const PathUser& then);

/// Runs `leave` at once if every edit is saved. Otherwise it asks first, and runs it once they are saved or given up.
void askBeforeLeaving(Workbench& bench, QWidget& parent, const std::function<void()>& leave);

/// Asks for the data set's folder, and reopens the project on it.
void findDataset(Workbench& bench, QWidget& parent);

/// For a project that was refused with `problem`. Returns false if no backup would help. If the user restores it,
/// `done` gets what to tell them.
bool offerBackup(QWidget& parent, const QString& projectPath, const QString& problem,
                 const std::function<void(const Result<QString>&)>& done);

} // namespace beliefnet
