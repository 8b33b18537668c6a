// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/project/each_frame.h"
#include "model/project/label_edits.h"
#include "model/project/label_merger.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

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
    const auto shown = [&](const QString& className) {
        const auto id = contents.ontology().find(className.toStdString());
        return id ? QString::fromStdString(contents.ontology().shownName(*id)) : className;
    };
    QList<LabelRow> rows;
    for (const QList<Label>& labels : contents.labels) {
        std::multimap<qint64, LabelRow> ordered;
        for (const Label& label : labels) {
            LabelRow row{{0, label.frame, label.pixel},
                         shown(label.className),
                         label.level,
                         label.author,
                         label.origin,
                         label.levelFor == label.className ? QString() : shown(label.levelFor),
                         label.sourceClass,
                         label.remark,
                         label.wasModelShown,
                         label.firstLevel,
                         label.revision};
            const bool hasRivals =
                std::ranges::any_of(labels, [&](const Label& other) { return other.author != label.author; });
            if (hasRivals && label.isAnswer() && !label.className.isEmpty() &&
                label.classCorrection != label.levelCorrection) {
                ordered.emplace(label.classCorrection,
                                LabelRow{.point = row.point,
                                         .className = std::exchange(row.className, {}),
                                         .author = label.author,
                                         .origin = label.classCorrection > 0 ? Origin::Correction : Origin::Import,
                                         .sourceClass = label.sourceClass,
                                         .revision = label.revision});
                row.levelFor = shown(label.levelFor);
            }
            ordered.emplace(label.isAnswer() ? label.levelCorrection : label.classCorrection, row);
        }
        for (const auto& [number, row] : ordered)
            rows.append(row);
    }
    return labelFileText(rows);
}

} // namespace beliefnet
