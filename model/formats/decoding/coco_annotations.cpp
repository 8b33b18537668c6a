// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/coco_annotations.h"

#include "model/formats/decoding/raster.h"
#include "model/formats/decoding/run_lengths.h"
#include "model/formats/decoding/shape_canvas.h"
#include "model/formats/files.h"

#include <QJsonArray>
#include <QObject>

namespace beliefnet {
namespace {

Result<RunLengths> cocoRunsOf(const QJsonValue& counts)
{
    if (counts.isString())
        return parseRunLengths(counts.toString().toLatin1());
    RunLengths runs;
    for (const QJsonValue count : counts.toArray())
        runs.push_back(count.toInteger(-1));
    return runs;
}

Result<> drawCocoRuns(const QJsonValue& segmentation, ShapeCanvas& canvas)
{
    const cv::Size size(segmentation["size"][1].toInt(), segmentation["size"][0].toInt());
    if (size != canvas.size()) {
        return failure(QObject::tr("the run lengths are for %1 pixels, but the picture is %2")
                           .arg(sizePhrase(size), sizePhrase(canvas.size())));
    }
    return cocoRunsOf(segmentation["counts"])
        .and_then([&](const RunLengths& runs) { return patchOf(runs, size); })
        .and_then([&](const MaskPatch& patch) { return canvas.paste(patch.pixels, patch.corner); });
}

/// They are parts of one object, never holes.
Result<> drawCocoPolygons(const QJsonArray& parts, ShapeCanvas& canvas)
{
    for (const QJsonValue part : parts.first().isDouble() ? QJsonArray{QJsonValue(parts)} : parts) {
        const QJsonArray numbers = part.toArray();
        if (!part.isArray() || numbers.size() % 2 != 0)
            return failure(QObject::tr("a polygon must be a list of x and y in turn"));
        Polygon corners;
        for (qsizetype index = 0; index < numbers.size(); index += 2)
            corners.emplace_back(numbers[index].toDouble(qQNaN()), numbers[index + 1].toDouble(qQNaN()));
        if (auto drawn = canvas.fillPolygon(corners); !drawn)
            return drawn;
    }
    return {};
}

} // namespace

QString cocoIdOf(const QJsonValue& id)
{
    return id.isDouble() ? QString::number(id.toInteger()) : id.toString();
}

CocoCategory cocoCategoryOf(const QJsonValue& annotation, const CocoCategories& categories)
{
    const QString id = cocoIdOf(annotation["category_id"]);
    return categories.value(id, {"category " + id});
}

Result<Annotation> drawCocoInstances(const QJsonObject& image, const QList<QJsonObject>& annotations,
                                     const CocoCategories& categories, const Legend& legend, cv::Size picture)
{
    if (annotations.size() > maximumShapes)
        return failure(tooManyShapes());
    const auto size = statedSize(image["width"].toInteger(), image["height"].toInteger(), picture);
    if (!size)
        return failure(size.error());

    std::vector<std::pair<int, int>> order;
    for (int index = 0; index < annotations.size(); ++index)
        order.emplace_back(drawingRank({cocoCategoryOf(annotations[index], categories).name}, legend), index);
    std::ranges::sort(order);
    ShapeCanvas canvas(*size, legend);
    int boxCount = 0;
    for (const auto& [rank, index] : order) {
        const QJsonValue segmentation = annotations[index]["segmentation"];
        if (!segmentation.isObject() && segmentation.toArray().isEmpty()) {
            ++boxCount;
            continue;
        }
        const CocoCategory category = cocoCategoryOf(annotations[index], categories);
        canvas.choose({category.name}, category.isThing ? index + 1 : 0);
        const Result<> drawn = segmentation.isObject() ? drawCocoRuns(segmentation, canvas)
                                                       : drawCocoPolygons(segmentation.toArray(), canvas);
        if (!drawn) {
            return failure(QObject::tr("annotation %1 of %2: %3")
                               .arg(cocoIdOf(annotations[index]["id"]), image["file_name"].toString(), drawn.error()));
        }
    }
    Annotation annotation = canvas.finish();
    if (boxCount > 0)
        annotation.warning = image["file_name"].toString() + ": " + boxesLeftOut(boxCount);
    return annotation;
}

Result<Annotation> readCocoPanoptic(const QString& pngPath, const QJsonObject& annotation,
                                    const CocoCategories& categories, const Legend& legend)
{
    const auto raster = Raster::read(pngPath);
    const auto counts = raster.and_then([&](const Raster& read) { return inFile(pngPath, read.count()); });
    if (!counts)
        return failure(counts.error());
    QHash<qint64, CocoCategory> segments;
    for (const QJsonValue segment : annotation["segments_info"].toArray())
        segments.insert(segment["id"].toInteger(), cocoCategoryOf(segment, categories));

    QList<Raster::Code> codes = counts->keys();
    std::ranges::sort(codes);
    QHash<Raster::Code, SourceClass> sources;
    QHash<Raster::Code, ushort> instances;
    for (const Raster::Code code : std::as_const(codes)) {
        const QRgb colour = raster->colourOf(code).value_or(0);
        const qint64 id = qRed(colour) + 256 * qGreen(colour) + 65536 * qBlue(colour);
        if (id == 0)
            continue;
        const auto segment = segments.constFind(id);
        if (segment == segments.cend()) {
            return fileFailure(pngPath, QObject::tr("it has the segment %1, which the JSON does not list; the mask may "
                                                    "have been smoothed or compressed")
                                            .arg(id));
        }
        sources.insert(code, sourceClassOf({segment->name}, legend));
        if (segment->isThing)
            instances.insert(code, static_cast<ushort>(instances.size() + 1));
    }
    return Annotation{raster->translate(sources), raster->translate(instances)};
}

} // namespace beliefnet
