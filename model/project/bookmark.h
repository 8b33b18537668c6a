// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

/// A project's own tour, and its edits. Nothing changes until `Project::commit`.
namespace beliefnet {

/// What a slide has room for.
inline constexpr int longestCaption = 300;

/// One stop of a project's own tour. A place has at most one.
struct Bookmark {
    QString frame;
    /// In the region to show; empty for the frame as a whole.
    std::optional<Pixel> pixel;
    QString caption;
    /// Lower comes first.
    int position = 0;
};

/// Empty if the record is malformed.
std::optional<Bookmark> bookmarkFrom(const QJsonObject& json);

/// In the order of the tour.
QList<Bookmark> bookmarksInOrder(const Contents& contents);
/// The bookmark of that region, or of the whole frame. If there is none, a new one for the end of the tour.
Bookmark bookmarkOf(const Snapshot& snapshot, const AssessedFrame& frame, std::optional<RegionId> region);
/// The error says that the data set no longer has the frame.
Result<FrameIndex> frameOf(const Bookmark& bookmark, const Dataset& dataset);

/// Adds it, or changes the one at its place.
Edit putBookmark(const Contents& contents, const Bookmark& bookmark);
/// The rows are positions in `bookmarksInOrder`.
Edit moveBookmark(const Contents& contents, qsizetype fromRow, qsizetype toRow);
Edit removeBookmark(const Bookmark& bookmark);

} // namespace beliefnet
