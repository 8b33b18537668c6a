// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/edits.h"

/// Makes the edits of labels. Nothing changes until `Project::commit`.
namespace beliefnet {

/// `BELIEFNET_AUTHOR` if that is set, else the login name.
QString currentUser();

/// The current user's corrections of one region. Of the row, only class and level count.
Result<Edit> correct(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, LabelRow row,
                     EditSummary summary);
Result<Edit> relabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, Level level);
Result<Edit> changeClass(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region,
                         const QString& className);
/// Stores the model's level as the user's label, of origin `Accepted`. A region that has a label is left as it is.
Result<Edit> acceptSuggestion(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region);
/// Other authors' labels stay.
Result<Edit> removeOwnLabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region);

/// All of the file or none. It decodes the frames that the file names, so it is slow.
Result<Edit> importLabels(const Snapshot& snapshot, const QString& path, UnknownFrames unknown = UnknownFrames::Refuse);
/// The labels and tags that come with the data set, as one edit.
Result<Edit> importBundled(const Snapshot& snapshot);

/// A frame's corrections come last and in order, so that the same one counts wherever the file is imported. Beside
/// other authors' labels, a class and a level that were given apart have a row each.
QByteArray exportLabels(const Contents& contents);

} // namespace beliefnet
