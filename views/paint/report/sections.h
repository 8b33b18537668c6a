// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/review.h"
#include "model/project/training.h"
#include "views/paint/report/pages.h"

/// The parts of a report.
namespace beliefnet {

/// What a report lists of every frame.
struct ReportedFrame {
    FrameIndex index{};
    /// Or why the frame cannot be read.
    QString route;
    Concerns concerns;
    /// Null if there is none.
    std::shared_ptr<const Decision> decision;

    bool isOutdated() const { return standingVerdict(decision.get(), concerns) == "outdated"; }
};

/// In UTC, so that it reads the same everywhere.
QString reportedTime(const QDateTime& time);

void reportModel(Pages& pages, const Snapshot& snapshot, const CancelCheck& isCancelled);
void reportRules(Pages& pages, const Snapshot& snapshot);
void reportHistory(Pages& pages, const QList<HistoryEntry>& history);

/// Plans every frame. Incomplete if cancelled.
std::vector<ReportedFrame> surveyFrames(const Snapshot& snapshot, const CancelCheck& isCancelled);
void reportDecisions(Pages& pages, const Snapshot& snapshot, const std::vector<ReportedFrame>& frames);
/// The `count` frames that matter most, with picture, route and explanation.
void reportPictures(Pages& pages, const Snapshot& snapshot, std::vector<ReportedFrame> frames, int count,
                    const CancelCheck& isCancelled);
void reportAllFrames(Pages& pages, const Snapshot& snapshot, const std::vector<ReportedFrame>& frames);

} // namespace beliefnet
