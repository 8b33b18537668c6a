// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/json_file.h"
#include "model/formats/decoding/labelme_file.h"
#include "model/formats/files.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/layouts/folder_listing.h"

#include <QSet>
#include <QtConcurrentMap>

/// A LabelMe or X-AnyLabeling JSON file for each picture.
namespace beliefnet {
namespace {

bool looksLikeLabelMe(const QString& path)
{
    const QByteArray ends = readEnds(path);
    return ends.contains("\"shapes\"") && (ends.contains("\"imagePath\"") || ends.contains("\"imageData\""));
}

FileList jsonFilesOf(const DatasetSource& source)
{
    return source.filesWhere([](const ListedFile& file) { return file.type == FileType::Json; });
}

bool isLabelMe(const DatasetSource& source)
{
    return std::ranges::any_of(spreadOf(jsonFilesOf(source), 20),
                               [&](const ListedFile* file) { return looksLikeLabelMe(source.pathOf(*file)); });
}

/// No file lists the classes, so the first opening reads them all. Once the options have the names, only some are read,
/// to notice new ones.
Legend labelMeLegend(const DatasetSource& source, const FileList& files)
{
    const auto labelsOf = [&](const ListedFile* file) {
        return labelMeLabels(readJsonObject(source.pathOf(*file)).value_or(QJsonObject()));
    };
    const auto gather = [](QSet<QString>& all, const QStringList& labels) {
        all += QSet(labels.begin(), labels.end());
    };
    const bool isSettled = source.options.layout && !source.options.classes.isEmpty();
    QStringList names =
        QtConcurrent::blockingMappedReduced<QSet<QString>>(isSettled ? spreadOf(files, 200) : files, labelsOf, gather)
            .values();
    sortNaturally(names);
    Legend legend;
    for (const QString& name : std::as_const(names))
        legend.append({name});
    return legend;
}

Result<> readLabelMe(const DatasetSource& source, Dataset& dataset)
{
    // Where a picture of the same name is beside it, the JSON need not be opened to list the frame.
    QHash<std::pair<QStringView, QStringView>, const ListedFile*> pictures;
    for (const ListedFile& file : source.files) {
        if (file.isImage()) {
            const ListedFile*& picture = pictures[{file.folder, file.stem}];
            picture = picture && picture->type > file.type ? picture : &file;
        }
    }
    FileList files = jsonFilesOf(source);
    std::erase_if(files, [&](const ListedFile* file) {
        return !pictures.contains({file->folder, file->stem}) && !looksLikeLabelMe(source.pathOf(*file));
    });
    files = inNaturalOrder(std::move(files));

    dataset.legend += labelMeLegend(source, files);
    dataset.readAnnotation = [](const FrameFiles& frame, const Legend& legend, cv::Size picture) {
        return readJsonObject(frame.mask).and_then([&](const QJsonObject& json) {
            return inFile(frame.mask, drawLabelMeShapes(json, legend, picture));
        });
    };
    const auto complete = [&](std::size_t position, FrameFiles& frame) {
        frame.mask = frame.picture;
        if (const ListedFile* picture = pictures.value({files[position]->folder, files[position]->stem}))
            frame.picture = source.pathOf(*picture);
        return true;
    };
    addFrames(source, files, complete, dataset);
    return {};
}

} // namespace

const DatasetReader labelMeReader{isLabelMe, readLabelMe};

} // namespace beliefnet
