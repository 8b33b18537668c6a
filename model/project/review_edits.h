// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/review.h"
#include "model/project/training.h"

/// Makes the edits of the Review workspace. Nothing changes until `Project::commit`.
namespace beliefnet {

Edit changeRouteSettings(const RouteSettings& settings, const QString& detail);

/// On `route`, which was planned for `frame` on `grid` as requested.
Edit decide(const Snapshot& snapshot, const AssessedFrame& frame, const GroundGrid& grid, const RouteRequest& request,
            const Route& route, Verdict verdict, const QString& note);
/// The decision itself stays as it was made. Only its author may do this.
Result<Edit> changeNote(Decision decision, const QString& note);

/// Approves the undecided frames from `first` up to the first that needs attention, or the end of its drive. Slow.
Result<Edit> approveUneventfulRun(const Snapshot& snapshot, FrameIndex first);

/// Gives the region the class of the plain ground that it borders most, and that ground's level if it had a label. It
/// refuses a mobile class, and a region of more than a hundredth of the picture.
Result<Edit> markAsNoise(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region);

/// Every frame's route, as JSON or CSV by the file's ending. Slow.
Result<> exportRoutes(const Snapshot& snapshot, const QString& path, const CancelCheck& isCancelled = {});

} // namespace beliefnet
