// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/yaml_file.h"
#include "model/formats/decoding/yolo_rows.h"
#include "model/formats/files.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/legend_file.h"

#include <QFile>
#include <QSet>

/// YOLO segmentation, as Ultralytics trains on it and predicts it: a text file of outlines for each picture. A picture
/// without one has no objects. Nothing in the YAML but `names` is used.
namespace beliefnet {
namespace {

FileList yoloFilesOf(const DatasetSource& source)
{
    return source.filesWhere(
        [](const ListedFile& file) { return file.type == FileType::Text && file.role <= FileRole::Mask; });
}

Result<YoloRows> readYoloFile(const QString& path, bool isTracked)
{
    if (!QFile::exists(path))
        return YoloRows();
    return readBytes(path).and_then(
        [&](const QByteArray& bytes) { return inFile(path, parseYoloRows(bytes, isTracked)); });
}

bool isYolo(const DatasetSource& source)
{
    QHash<QStringView, const ListedFile*> byKey;
    for (const ListedFile* file : spreadOf(yoloFilesOf(source), 200))
        byKey.insert(file->key, file);
    const auto hasRows = [&](const ListedFile* picture) {
        const ListedFile* file = byKey.value(picture->key);
        if (!file)
            return false;
        const auto rows = readYoloFile(source.pathOf(*file), false);
        return file->role == FileRole::Mask || (rows && !rows->shapes.empty());
    };
    return !byKey.isEmpty() && std::ranges::any_of(source.pictures(), hasRows);
}

Result<Legend> legendFromYoloYaml(const YAML::Node& yaml)
{
    const YAML::Node names = yaml["names"];
    Legend legend;
    for (const auto& entry : names) {
        const bool isMap = names.IsMap();
        const auto name = (isMap ? entry.second : static_cast<const YAML::Node&>(entry)).as<std::string>();
        legend.append(
            {QString::fromStdString(name).trimmed(), isMap ? entry.first.as<int>() : static_cast<int>(legend.size())});
        if (legend.last().name.isEmpty())
            return failure(QObject::tr("the class %1 has no name").arg(*legend.last().value));
    }
    if (const auto count = yaml["nc"].as<qsizetype>(legend.size()); count != legend.size())
        return failure(QObject::tr("nc is %1, but there are %2 names").arg(count).arg(legend.size()));
    return legend;
}

/// Empty if no file names the classes.
Result<Legend> yoloLegend(const DatasetSource& source)
{
    for (const ListedFile* file :
         shallowestFirst(source.filesWhere([](const ListedFile& any) { return any.type == FileType::Yaml; }))) {
        const QString path = source.pathOf(*file);
        if (linesOf(readEnds(path)).prepend(u'\n').contains(u"\nnames:")) {
            return readBytes(path).and_then(
                [&](const QByteArray& bytes) { return inFile(path, parseYaml<Legend>(bytes, legendFromYoloYaml)); });
        }
    }
    const FileList lists = shallowestFirst(source.filesWhere(
        [](const ListedFile& file) { return file.type == FileType::Text && file.stem == u"classes"; }));
    return lists.empty() ? Legend() : readLegendFile(source.pathOf(*lists.front()));
}

Result<Annotation> drawYoloRows(YoloRows rows, const Legend& legend, cv::Size picture)
{
    const auto entryOf = [](const YoloShape& shape) {
        return LegendEntry{QString("class %1").arg(shape.classNumber), shape.classNumber};
    };
    std::ranges::stable_sort(rows.shapes, {},
                             [&](const YoloShape& shape) { return drawingRank(entryOf(shape), legend); });
    ShapeCanvas canvas(picture, legend);
    int instance = 0;
    int boxCount = 0;
    for (YoloShape& shape : rows.shapes) {
        boxCount += shape.corners.empty() ? 1 : 0;
        for (cv::Point2d& corner : shape.corners)
            corner = {corner.x * picture.width, corner.y * picture.height};
        canvas.choose(entryOf(shape), ++instance);
        if (const auto drawn = canvas.fillPolygon(shape.corners); !drawn)
            return failure(drawn.error());
    }
    Annotation annotation = canvas.finish();
    if (boxCount > 0)
        annotation.warning = boxesLeftOut(boxCount);
    return annotation;
}

/// Where Ultralytics would look for it, or else write it.
QString usualYoloPath(const DatasetSource& source, const ListedFile& picture)
{
    QString folder = u'/' + picture.folder;
    const qsizetype images = folder.lastIndexOf("/images/");
    return source.root + (images >= 0 ? folder.replace(images, 8, "/labels/") : folder + "labels/") +
           withoutEnding(picture.name) + ".txt";
}

Result<> readYolo(const DatasetSource& source, Dataset& dataset)
{
    const auto legend = yoloLegend(source);
    if (!legend)
        return failure(legend.error());
    dataset.legend += *legend;

    const FileList pictures = inNaturalOrder(source.pictures());
    const FileList rowFiles = pairFiles(pictures, yoloFilesOf(source));
    FileList found = rowFiles;
    std::erase(found, nullptr);
    const bool isTracked = std::ranges::any_of(spreadOf(found, 50), [&](const ListedFile* file) {
        return readYoloFile(source.pathOf(*file), false).value_or(YoloRows()).isTracked;
    });
    dataset.readAnnotation = [isTracked](const FrameFiles& files, const Legend& classes, cv::Size picture) {
        return readYoloFile(files.mask, isTracked).and_then([&](const YoloRows& rows) {
            return inFile(files.mask, drawYoloRows(rows, classes, picture));
        });
    };
    // Pictures elsewhere, such as a training run's charts, are no frames.
    QSet<QString> annotatedFolders;
    for (std::size_t position = 0; position < pictures.size(); ++position) {
        if (rowFiles[position] || pictures[position]->folder.contains(u"images/"))
            annotatedFolders.insert(pictures[position]->folder);
    }
    const auto complete = [&](std::size_t position, FrameFiles& files) {
        files.mask =
            rowFiles[position] ? source.pathOf(*rowFiles[position]) : usualYoloPath(source, *pictures[position]);
        return annotatedFolders.contains(pictures[position]->folder);
    };
    addFrames(source, pictures, complete, dataset);
    return {};
}

} // namespace

const DatasetReader yoloReader{isYolo, readYolo};

} // namespace beliefnet
