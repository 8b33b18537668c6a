// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_edits.h"

#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/project/each_frame.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

/// Whether the row only repeats what the label says.
bool repeats(const LabelRow& row, const Label& label)
{
    return (row.className.isEmpty() || row.className == label.className) && (!row.level || row.level == label.level);
}

bool isStored(const LabelRow& row, const QList<Label>& labels)
{
    return std::ranges::any_of(labels, [&](const Label& label) {
        return label.author == row.author && label.pixel == row.point.pixel && repeats(row, label);
    });
}

/// Merges rows into a working copy of the labels, and gathers the records that differ.
class LabelMerger
{
public:
    explicit LabelMerger(const Snapshot& snapshot)
        : m_snapshot(snapshot), m_labels(snapshot.contents.labels),
          m_correctionNumber(snapshot.contents.lastCorrectionNumber)
    {
    }

    /// `segmentation` is null if the frame cannot be read; the row is then stored unchecked.
    Result<> merge(const QString& frame, const Segmentation* segmentation, const LabelRow& row)
    {
        QList<Label>& labels = m_labels[frame];
        if (isStored(row, labels))
            return {};
        Label label{
            .frame = frame, .pixel = row.point.pixel, .author = row.author.isEmpty() ? currentUser() : row.author};
        QList<Label> onRegion;
        QString presentClass;
        if (segmentation) {
            const auto id = regionAt(*segmentation, label.pixel);
            if (!id)
                return failure(id.error());
            label.sourceClass = legend()[segmentation->region(*id).sourceClass].name;
            std::ranges::copy_if(std::as_const(labels), std::back_inserter(onRegion),
                                 [&](const Label& other) { return regionOf(other, *segmentation, legend()) == *id; });
            if (row.level && isBackground(row, onRegion, segmentation->region(*id).maskClass))
                return failure(QObject::tr("this region is background, such as sky; give it a class before a level"));
            presentClass = QString::fromStdString(
                ontology().name(countingClass(onRegion, segmentation->region(*id).maskClass, ontology())));
        }
        if (row.className.isEmpty() && !row.level)
            return {};

        if (const auto own = std::ranges::find(std::as_const(onRegion), label.author, &Label::author);
            own != onRegion.cend()) {
            const auto isLatest = [&](qint64 Label::* number) {
                return *own.*number > 0 && std::ranges::max(onRegion, {}, number) == *own;
            };
            const bool countsAlready =
                (row.className.isEmpty() || isLatest(&Label::classCorrection)) &&
                (!row.level || (isLatest(&Label::levelCorrection) && own->levelFor == presentClass));
            if (repeats(row, *own) && (!row.author.isEmpty() || countsAlready))
                return {};
            label = *own;
        }
        if (row.level)
            label.levelFor = row.className.isEmpty() ? presentClass : row.className;
        if (row.level && !row.levelFor.isEmpty())
            label.levelFor = row.levelFor;
        return addClass(row.className).and_then([&] { return addClass(label.levelFor); }).map([&] {
            store(label, row, labels);
        });
    }

    Edit finish(EditSummary summary)
    {
        return {std::move(summary), m_classRecords + m_labelRecords.values(), m_warnings};
    }

private:
    const QList<LegendEntry>& legend() const { return m_snapshot.dataset().legend; }
    const Ontology& ontology() const { return m_snapshot.contents.ontology(); }

    bool isBackground(const LabelRow& row, const QList<Label>& onRegion, ClassId maskClass) const
    {
        const auto classId = row.className.isEmpty() ? countingClass(onRegion, maskClass, ontology())
                                                     : ontology().find(row.className.toStdString());
        return classId && ontology().role(*classId) == Role::Background;
    }

    Result<> addClass(const QString& name)
    {
        if (name.toStdString() == ontology().name(anyClass))
            return failure(QObject::tr("\"%1\" stands for all classes, so no region can have it").arg(name));
        const auto isIt = [&](const Record& record) { return record.key == name; };
        if (name.isEmpty() || ontology().find(name.toStdString()) ||
            std::ranges::any_of(std::as_const(m_classRecords), isIt))
            return {};
        if (ontology().size() + static_cast<std::size_t>(m_classRecords.size()) >= Ontology::maximumSize)
            return failure(QObject::tr("there would be more classes than the limit of %1").arg(Ontology::maximumSize));
        m_classRecords.append(classRecord({.name = name.toStdString()}, ontology()));
        m_warnings.append(
            QObject::tr("\"%1\" is a new class: it is unrated, and not drivable, until it has a trained label")
                .arg(name));
        return {};
    }

    void store(Label label, const LabelRow& row, QList<Label>& labels)
    {
        labels.removeIf([&](const Label& other) { return other.author == label.author && other.pixel == label.pixel; });
        const Origin origin = row.author.isEmpty() ? Origin::Correction : row.origin;
        const qint64 number = origin == Origin::Correction ? ++m_correctionNumber : 0;
        if (!row.className.isEmpty()) {
            label.className = row.className;
            label.classCorrection = number;
        }
        if (row.level) {
            label.level = row.level;
            label.levelCorrection = number;
        }
        if (row.level || !label.level)
            label.origin = origin;
        labels.append(label);
        const Record record = labelRecord(label);
        m_labelRecords.insert(record.key, record);
    }

    const Snapshot& m_snapshot;
    QMap<QString, QList<Label>> m_labels;
    qint64 m_correctionNumber;
    QList<Record> m_classRecords;
    QMap<QString, Record> m_labelRecords;
    QStringList m_warnings;
};

Result<std::map<FrameIndex, QList<LabelRow>>> rowsByFrame(const Snapshot& snapshot, const QString& path,
                                                          UnknownFrames unknown)
{
    const auto rows = readLabelFile(path);
    if (!rows)
        return failure(rows.error());
    std::map<FrameIndex, QList<LabelRow>> grouped;
    for (const LabelRow& row : *rows) {
        if (const auto index = snapshot.dataset().findFrame(row.point.frame))
            grouped[*index].append(row);
        else if (unknown == UnknownFrames::Refuse && !isStored(row, snapshot.contents.labels.value(row.point.frame)))
            return lineFailure(path, row.point.line, index.error());
    }
    return grouped;
}

} // namespace

Result<Edit> correct(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, LabelRow row,
                     EditSummary summary)
{
    summary.frame = snapshot.dataset().frame(frame.index).name;
    row.point.pixel = frame.segmentation().region(region).anchor;
    LabelMerger merger(snapshot);
    return merger.merge(summary.frame, &frame.segmentation(), row).map([&] { return merger.finish(summary); });
}

QString currentUser()
{
    return qEnvironmentVariable("BELIEFNET_AUTHOR",
                                qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", "user")));
}

Result<Edit> relabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region, Level level)
{
    const QString detail =
        QString("%1 → %2").arg(classPhrase(frame.classId(region), frame.ontology())).arg(level.value());
    return correct(snapshot, frame, region, {.level = level}, {.action = Action::Relabel, .detail = detail});
}

Result<Edit> acceptSuggestion(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region)
{
    // The frame may be from before the last key press, so its labels and its answer are looked at anew.
    const auto now = assessFrame(snapshot, frame.index);
    if (!now || now->labelled->scene != frame.labelled->scene)
        return failure(now ? QObject::tr("the frame's files have changed; look at it again") : now.error());
    if (now->labelled->region(region).labelLevel())
        return Edit{{.action = Action::Relabel}};
    const auto level = frame.assessment(region).level;
    if (!level || now->classId(region) != frame.classId(region))
        return failure(QObject::tr("the model has no level to suggest for this region"));
    const QString detail =
        QString("%1 → %2").arg(classPhrase(frame.classId(region), frame.ontology())).arg(level->value());
    return correct(snapshot, frame, region, {.level = level, .author = currentUser(), .origin = Origin::Accepted},
                   {.action = Action::Relabel, .detail = detail});
}

Result<Edit> changeClass(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region,
                         const QString& className)
{
    const QString name = classNameFrom(className);
    const auto known = frame.ontology().find(name.toStdString());
    const QString detail = QString("%1 → %2").arg(classPhrase(frame.classId(region), frame.ontology()),
                                                  known ? classPhrase(*known, frame.ontology()) : name);
    return correct(snapshot, frame, region, {.className = name}, {.action = Action::ChangeClass, .detail = detail});
}

Result<Edit> removeOwnLabel(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region)
{
    Edit edit{{Action::RemoveLabel, snapshot.dataset().frame(frame.index).name,
               classPhrase(frame.classId(region), frame.ontology())}};
    for (const Label& label : snapshot.contents.labels.value(edit.summary.frame)) {
        if (label.author == currentUser() && regionOf(label, frame.segmentation(), snapshot.dataset().legend) == region)
            edit.records.append(removal(labelRecord(label)));
    }
    if (edit.records.isEmpty())
        return failure(QObject::tr("you have no label on this region"));
    return edit;
}

Result<Edit> importLabels(const Snapshot& snapshot, const QString& path, UnknownFrames unknown)
{
    const auto grouped = rowsByFrame(snapshot, path, unknown);
    if (!grouped)
        return failure(grouped.error());
    std::vector<FrameIndex> indices;
    for (const auto& [index, rows] : *grouped)
        indices.push_back(index);

    LabelMerger merger(snapshot);
    QStringList unreadable;
    QString error;
    const auto load = [&](FrameIndex index) {
        return snapshot.labelledFrame(index).map([](const auto& frame) { return frame->scene; });
    };
    const bool merged = forEachFrame(indices, load, [&](FrameIndex index, const auto& scene) {
        if (!scene)
            unreadable.append(QObject::tr("%1; its labels are kept unchecked").arg(scene.error()));
        for (const LabelRow& row : grouped->at(index)) {
            const auto result =
                merger.merge(snapshot.dataset().frame(index).name, scene ? &(*scene)->segmentation : nullptr, row);
            if (!result) {
                error = lineFailure(path, row.point.line, result.error()).value();
                if (unknown == UnknownFrames::Refuse)
                    return false;
                unreadable.append(QObject::tr("%1; the row is left out").arg(error));
            }
        }
        return true;
    });
    if (!merged)
        return failure(error);
    Edit edit = merger.finish({.action = Action::ImportLabels, .detail = QFileInfo(path).fileName()});
    edit.warnings += unreadable;
    return edit;
}

Result<Edit> importBundled(const Snapshot& snapshot)
{
    const auto& bundled = snapshot.dataset().bundled;
    if (!bundled)
        return fileFailure(snapshot.dataset().root, QObject::tr("no labels come with this data set"));
    const UnknownFrames unknown = bundled->areModelLabelled ? UnknownFrames::Skip : UnknownFrames::Refuse;
    const auto labels = bundled->labelFile.isEmpty() ? Edit{} : importLabels(snapshot, bundled->labelFile, unknown);
    const auto tags = bundled->tagFile.isEmpty() ? Edit{} : importTags(snapshot, bundled->tagFile, unknown);
    if (!labels || !tags)
        return failure(labels ? tags.error() : labels.error());
    return Edit{{.action = Action::ImportLabels, .detail = QObject::tr("bundled with %1").arg(snapshot.dataset().name)},
                labels->records + tags->records,
                labels->warnings};
}

QByteArray exportLabels(const Contents& contents)
{
    QList<LabelRow> rows;
    for (const QList<Label>& labels : contents.labels) {
        std::multimap<qint64, LabelRow> ordered;
        for (const Label& label : labels) {
            LabelRow row{{0, label.frame, label.pixel},
                         label.className,
                         label.level,
                         label.author,
                         label.origin,
                         label.levelFor == label.className ? QString() : label.levelFor};
            const bool hasRivals =
                std::ranges::any_of(labels, [&](const Label& other) { return other.author != label.author; });
            if (hasRivals && label.level && !label.className.isEmpty() &&
                label.classCorrection != label.levelCorrection) {
                ordered.emplace(label.classCorrection,
                                LabelRow{row.point,
                                         std::exchange(row.className, {}),
                                         {},
                                         label.author,
                                         label.classCorrection > 0 ? Origin::Correction : Origin::Import});
                row.levelFor = label.levelFor;
            }
            ordered.emplace(label.level ? label.levelCorrection : label.classCorrection, row);
        }
        for (const auto& [number, row] : ordered)
            rows.append(row);
    }
    return labelFileText(rows);
}

} // namespace beliefnet
