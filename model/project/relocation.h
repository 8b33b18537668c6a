// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

namespace beliefnet {

/// The edit that points a project to its data set's new folder. It refuses a data set that has none of the frames that
/// the project has labels, tags or decisions for, and warns if it lacks some.
Result<Edit> relocateDataset(const QString& projectPath, const Contents& contents, const QString& folder);

} // namespace beliefnet
