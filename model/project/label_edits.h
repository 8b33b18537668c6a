// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/carrying.h"
#include "model/project/edits.h"

/// Makes the edits of labels. Nothing changes until `Project::commit`.
namespace beliefnet {

/// One region of a frame, or several.
struct Regions {
    Regions(RegionId id) : ids{id} {}
    Regions(std::vector<RegionId> several) : ids(std::move(several)) {}

    std::vector<RegionId> ids;
};

/// The current user's corrections. The row's place is not read.
Result<Edit> correct(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, const LabelRow& row,
                     const EditSummary& summary);
/// Where the frame shows authors who disagree, this settles it.
Result<Edit> relabel(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, Level level);
Result<Edit> remarkOn(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, Remark remark);
Result<Edit> changeClass(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions,
                         const QString& className);
/// Stores the carried label, else the model's level, as the user's. A region that has an answer is left as it is.
Result<Edit> acceptSuggestion(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions,
                              const CarriedLabels& carried);
/// Other authors' labels stay.
Result<Edit> removeOwnLabel(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions);

/// For a displaced label: removes it, or puts it on a region, still in its author's name.
Edit discardLabel(const Label& label);
Result<Edit> reseatLabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, const Label& label);

Edit markDone(const Snapshot& snapshot, FrameIndex frame, bool isDone);

/// All of the file or none. It decodes the frames that the file names, so it is slow.
Result<Edit> importLabels(const Snapshot& snapshot, const QString& path, UnknownFrames unknown = UnknownFrames::Refuse);
/// The labels and tags that come with the data set, as one edit.
Result<Edit> importBundled(const Snapshot& snapshot);

/// A frame's corrections come last and in order, so that the same one counts wherever the file is imported. Beside
/// other authors' labels, a class and a level that were given apart have a row each.
QByteArray exportLabels(const Contents& contents);

} // namespace beliefnet
