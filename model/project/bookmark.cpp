// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/bookmark.h"

#include <QObject>

namespace beliefnet {
namespace {

Record bookmarkRecord(const Bookmark& bookmark)
{
    QJsonObject json{{"frame", bookmark.frame}, {"caption", bookmark.caption}, {"position", bookmark.position}};
    QString place;
    if (bookmark.pixel) {
        json["x"] = bookmark.pixel->x;
        json["y"] = bookmark.pixel->y;
        place = QString("%1,%2").arg(bookmark.pixel->x).arg(bookmark.pixel->y);
    }
    return makeRecord(RecordKind::Bookmark, bookmark.frame + u'\n' + place, json);
}

EditSummary bookmarkSummary(Action action, const Bookmark& bookmark)
{
    return {action, bookmark.frame,
            bookmark.caption.isEmpty() ? bookmark.frame : QObject::tr("“%1”").arg(bookmark.caption)};
}

} // namespace

std::optional<Bookmark> bookmarkFrom(const QJsonObject& json)
{
    Bookmark bookmark{json["frame"].toString(), {}, json["caption"].toString(), json["position"].toInt()};
    if (json.contains("x"))
        bookmark.pixel = Pixel(json["x"].toInt(), json["y"].toInt());
    return bookmark.frame.isEmpty() ? std::nullopt : std::optional(bookmark);
}

QList<Bookmark> bookmarksInOrder(const Contents& contents)
{
    QList<Bookmark> bookmarks;
    for (const auto& bookmark : contents.bookmarks)
        bookmarks.append(*bookmark);
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::position);
    return bookmarks;
}

Bookmark bookmarkOf(const Snapshot& snapshot, const AssessedFrame& frame, std::optional<RegionId> region)
{
    Bookmark fresh{snapshot.dataset().frame(frame.index).name};
    if (region)
        fresh.pixel = frame.segmentation().region(*region).anchor;
    for (const Bookmark& other : bookmarksInOrder(snapshot.contents)) {
        const bool isThere = other.pixel ? region && frame.segmentation().regionAt(*other.pixel) == region : !region;
        if (other.frame == fresh.frame && isThere)
            return other;
        fresh.position = other.position + 1;
    }
    return fresh;
}

Result<FrameIndex> frameOf(const Bookmark& bookmark, const Dataset& dataset)
{
    if (const auto index = dataset.findFrame(bookmark.frame); index && dataset.frame(*index).name == bookmark.frame)
        return index;
    return failure(QObject::tr("The frame %1 is no longer in the data set.").arg(bookmark.frame));
}

Edit putBookmark(const Contents& contents, const Bookmark& bookmark)
{
    const Record record = bookmarkRecord(bookmark);
    return {bookmarkSummary(contents.bookmarks.contains(record.key) ? Action::ChangeBookmark : Action::AddBookmark,
                            bookmark),
            {record}};
}

Edit moveBookmark(const Contents& contents, qsizetype fromRow, qsizetype toRow)
{
    QList<Bookmark> bookmarks = bookmarksInOrder(contents);
    Edit edit{bookmarkSummary(Action::ChangeBookmark, bookmarks[fromRow])};
    bookmarks.move(fromRow, toRow);
    for (int position = 0; Bookmark & bookmark : bookmarks) {
        bookmark.position = position++;
        edit.records.append(bookmarkRecord(bookmark));
    }
    return edit;
}

Edit removeBookmark(const Bookmark& bookmark)
{
    return {bookmarkSummary(Action::RemoveBookmark, bookmark), {removal(bookmarkRecord(bookmark))}};
}

} // namespace beliefnet
