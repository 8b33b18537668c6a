// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

namespace beliefnet {

/// How far a new project is taken. Each stage includes those before it.
enum class SetUp : std::uint8_t {
    /// Lists the frames without decoding any.
    ListFrames,
    /// Decodes every frame, to warn of those that cannot be read.
    CheckFrames,
    ImportBundledLabels,
    Train,
};

/// Makes a project file for a data set, whole or not at all, and refuses to replace one. Returns warnings.
Result<QStringList> createProject(const QString& datasetFolder, const QString& projectPath, SetUp setUp,
                                  const DatasetOptions& options = {});

/// The project, in the user's data folder, of a data set that is opened without naming one. It is made on first use:
/// the sample drive's labelled and trained, any other's empty.
Result<QString> defaultProjectFor(const QString& datasetFolder, const DatasetOptions& options = {});

/// Whether the data set has no such project yet, and its classes are suggestions that the user should see first.
bool needsPreview(const QString& datasetFolder);

/// Stores new options for the project's data set, with the classes that they need. Its frames stay the same ones.
Result<Edit> changeDatasetOptions(const Snapshot& snapshot, const DatasetOptions& options);

} // namespace beliefnet
