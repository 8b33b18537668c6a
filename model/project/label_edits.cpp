// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_edits.h"

#include "model/project/label_merger.h"

#include <QObject>

namespace beliefnet {
namespace {

QString regionsPhrase(const AssessedFrame& frame, const Regions& regions)
{
    const auto count = static_cast<int>(regions.ids.size());
    return count == 1 ? classPhrase(frame.classId(regions.ids.front()), frame.ontology())
                      : QObject::tr("%n region(s)", nullptr, count);
}

/// One edit of the rows that `rowFor` gives.
Result<Edit> answerEach(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions,
                        EditSummary summary, const std::function<Result<LabelRow>(RegionId)>& rowFor)
{
    summary.frame = snapshot.dataset().frame(frame.index).name;
    LabelMerger merger(snapshot);
    for (const RegionId id : regions.ids) {
        const auto merged = rowFor(id).and_then([&](LabelRow row) {
            row.point.pixel = frame.segmentation().region(id).anchor;
            row.sourceClass = sourceNameOf(frame.segmentation().region(id), snapshot.dataset().legend);
            row.wasModelShown = frame.sight != Sight::Blind;
            return merger.merge(summary.frame, &frame.segmentation(), row);
        });
        if (!merged)
            return failure(merged.error());
    }
    return merger.finish(summary);
}

} // namespace

Result<Edit> correct(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, const LabelRow& row,
                     const EditSummary& summary)
{
    return answerEach(snapshot, frame, regions, summary, [&](RegionId) { return row; });
}

Result<Edit> relabel(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, Level level)
{
    const QString detail = QString("%1 → %2").arg(regionsPhrase(frame, regions), QString::number(level.value()));
    return answerEach(snapshot, frame, regions, {.action = Action::Relabel, .detail = detail}, [&](RegionId id) {
        // A blind frame has no other author's label, so it settles nothing.
        const bool settles = disagreementOf(frame.labelled->region(id).labels) > 0;
        return LabelRow{.level = level, .origin = settles ? Origin::Settlement : Origin::Correction};
    });
}

Result<Edit> remarkOn(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions, Remark remark)
{
    const Action action = remark == Remark::CannotTell ? Action::CannotTell : Action::WrongMask;
    return correct(snapshot, frame, regions, {.remark = remark},
                   {.action = action, .detail = regionsPhrase(frame, regions)});
}

Result<Edit> acceptSuggestion(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions,
                              const CarriedLabels& carried)
{
    // The frame may be from before the last key press, so its labels are looked at anew.
    auto now = assessFrame(snapshot, frame.index);
    if (!now || now->labelled->keys.scene != frame.labelled->keys.scene)
        return failure(now ? QObject::tr("the frame has changed; look at it again") : now.error());
    if (frame.isBlind())
        now = blindfolded(*now, frame.sight);
    const EditSummary summary{.action = Action::Accept, .detail = regionsPhrase(frame, regions)};
    return answerEach(snapshot, frame, regions, summary, [&](RegionId id) -> Result<LabelRow> {
        if (now->labelled->region(id).isAnswered())
            return LabelRow{};
        const auto carriedLabel = carried.find(id);
        const auto level = carriedLabel == carried.end() ? frame.assessment(id).level : carriedLabel->second.level;
        if (!level || now->classId(id) != frame.classId(id))
            return failure(QObject::tr("there is no level to accept for this region; press a number"));
        LabelRow row{.level = level, .author = currentUser(), .origin = Origin::Accepted};
        if (carriedLabel != carried.end()) {
            row.origin = Origin::Carried;
            if (const ClassId classId = carriedLabel->second.classId; classId != frame.classId(id))
                row.className = QString::fromStdString(frame.ontology().name(classId));
        }
        return row;
    });
}

Result<Edit> changeClass(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions,
                         const QString& className)
{
    const QString name = classNameFrom(className);
    const auto known = frame.ontology().find(name.toStdString());
    const QString detail =
        QString("%1 → %2").arg(regionsPhrase(frame, regions), known ? classPhrase(*known, frame.ontology()) : name);
    return correct(snapshot, frame, regions, {.className = name}, {.action = Action::ChangeClass, .detail = detail});
}

Result<Edit> removeOwnLabel(const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions)
{
    Edit edit{{Action::RemoveLabel, snapshot.dataset().frame(frame.index).name, regionsPhrase(frame, regions)}};
    for (const Label& label : snapshot.contents.labels.value(edit.summary.frame)) {
        const auto id = regionOf(label, frame.segmentation(), snapshot.dataset().legend);
        if (label.author == currentUser() && std::ranges::find(regions.ids, id) != regions.ids.end())
            edit.records.append(removal(labelRecord(label)));
    }
    if (edit.records.isEmpty())
        return failure(QObject::tr("you have no label on this region"));
    return edit;
}

Edit discardLabel(const Label& label)
{
    return {{Action::RemoveLabel, label.frame, QString("%1,%2").arg(label.pixel.x).arg(label.pixel.y)},
            {removal(labelRecord(label))}};
}

Result<Edit> reseatLabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, const Label& label)
{
    Edit edit = discardLabel(label);
    edit.summary = {Action::ReseatLabel, snapshot.dataset().frame(frame.index).name, regionsPhrase(frame, region)};
    const auto isRival = [&](const Label& other) {
        return other.author == label.author &&
               regionOf(other, frame.segmentation(), snapshot.dataset().legend) == region;
    };
    if (std::ranges::any_of(snapshot.contents.labels.value(edit.summary.frame), isRival))
        return failure(QObject::tr("%1 has a label on this region already").arg(label.author));
    Label moved = label;
    moved.frame = edit.summary.frame;
    moved.pixel = frame.segmentation().region(region).anchor;
    moved.pixel = vacantPixel(frame.segmentation(), region, moved, snapshot.contents.labels.value(moved.frame));
    moved.sourceClass = sourceNameOf(frame.segmentation().region(region), snapshot.dataset().legend);
    edit.records.append(labelRecord(moved));
    return edit;
}

Edit markDone(const Snapshot& snapshot, FrameIndex frame, bool isDone)
{
    const QString& name = snapshot.dataset().frame(frame).name;
    const Record record = doneRecord(name);
    return {{isDone ? Action::MarkDone : Action::Reopen, name, name.section(u'/', -1)},
            {isDone ? record : removal(record)}};
}

} // namespace beliefnet
