// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet {

inline constexpr int defaultPictureCount = 40;

/// What a report needs of a project besides its snapshot.
struct ReportRequest {
    QString projectPath;
    QList<HistoryEntry> history;
    /// How many frames are shown in full. All are listed.
    int pictureCount = defaultPictureCount;
};

/// The review report, as a PDF file that is written whole or not at all. Slow. Returns warnings.
Result<QStringList> writeReport(
    const Snapshot& snapshot, const ReportRequest& request, const QString& path,
    const CancelCheck& isCancelled = [] { return false; });

} // namespace beliefnet
