// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/context_export.h"

#include "model/project/each_frame.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace beliefnet {
namespace {

/// To the millimetre, or its like; a float's other digits are noise.
double thousandths(float value)
{
    return std::round(1000.0 * value) / 1000;
}

QJsonObject placeJson(const AssessedFrame& frame, RegionId id)
{
    const Pixel anchor = frame.segmentation().region(id).anchor;
    return {{"x", anchor.x},
            {"y", anchor.y},
            {"class", QString::fromStdString(frame.ontology().shownName(frame.classId(id)))}};
}

QJsonObject contextLineJson(const Dataset& dataset, const AssessedFrame& frame, RegionId id)
{
    const Region& region = frame.segmentation().region(id);
    const Context& context = frame.labelled->region(id).context;
    QJsonArray neighbours;
    for (const Neighbour& neighbour : context.neighbours) {
        QJsonObject json = placeJson(frame, neighbour.region);
        json.insert("relation", QString::fromUtf8(relationNames.of(neighbour.relation)));
        json.insert("gap_m", thousandths(neighbour.gap.value));
        json.insert("shared_border", thousandths(neighbour.sharedBorder));
        neighbours.append(json);
    }
    QJsonObject gaps;
    for (const ClassGap& gap : context.classGaps)
        gaps.insert(QString::fromStdString(frame.ontology().shownName(gap.classId)), thousandths(gap.gap.value));
    QJsonObject tags;
    for (const auto& [key, value] : context.tags)
        tags.insert(QString::fromStdString(key), QString::fromStdString(value));
    QJsonObject traits;
    for (const Trait& trait : allTraits()) {
        if (const float strength = trait.strength(context.measurements); strength > 0)
            traits.insert(QString::fromUtf8(trait.word), thousandths(strength));
    }

    QJsonObject json = placeJson(frame, id);
    json.insert("frame", dataset.frame(frame.index).name);
    json.insert("source_class", dataset.legend[region.sourceClass].name);
    json.insert("pixels", region.pixels);
    json.insert("label", levelJson(frame.labelled->region(id).labelLevel()));
    json.insert("level", levelJson(frame.assessment(id).level));
    json.insert("driven_level", levelJson(frame.level(id)));
    json.insert("tau_m", thousandths(context.tau.value));
    json.insert("neighbours", neighbours);
    json.insert("class_gaps_m", gaps);
    json.insert("tags", tags);
    json.insert("traits", traits);
    return json;
}

} // namespace

Result<QStringList> exportFrames(const Snapshot& snapshot, const std::function<QByteArray(const AssessedFrame&)>& make,
                                 const std::function<Result<>(FrameIndex, const QByteArray&)>& write)
{
    QStringList warnings;
    std::optional<Result<>> written;
    const auto work = [&](FrameIndex index) {
        return assessFrame(snapshot, index).map([&](const AssessedFrame& frame) {
            return std::pair(make(frame), frame.warnings);
        });
    };
    forEachFrame(snapshot.dataset().frameIndices(), work, [&](FrameIndex index, const auto& made) {
        warnings += made ? made->second : QStringList{made.error()};
        if (made)
            written = write(index, made->first);
        return !written || written->has_value();
    });
    if (!written)
        return failure(
            QObject::tr("no frame of the data set can be read: %1").arg(warnings.value(0, snapshot.datasetProblem)));
    return written->map([&] { return warnings; });
}

Result<QStringList> exportContexts(const Snapshot& snapshot, const std::function<Result<>(const QByteArray&)>& write)
{
    const auto linesOf = [&](const AssessedFrame& frame) {
        QByteArray lines;
        for (const RegionId id : frame.labelled->listedRegions())
            lines +=
                QJsonDocument(contextLineJson(snapshot.dataset(), frame, id)).toJson(QJsonDocument::Compact) + '\n';
        return lines;
    };
    return exportFrames(snapshot, linesOf, [&](FrameIndex, const QByteArray& lines) { return write(lines); });
}

} // namespace beliefnet
