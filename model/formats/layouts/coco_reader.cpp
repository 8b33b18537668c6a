// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/coco_annotations.h"
#include "model/formats/decoding/json_file.h"
#include "model/formats/files.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/layouts/folder_listing.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonArray>
#include <QObject>
#include <QSet>

/// COCO's JSON, of instances or panoptic, with the pictures anywhere in the folder.
namespace beliefnet {
namespace {

struct CocoFile {
    QString path;
    QDateTime modified;
    CocoCategories categories;
};

struct CocoFrame {
    std::shared_ptr<const CocoFile> file;
    QJsonObject image;
    QList<QJsonObject> annotations;
    /// Empty for instances.
    QString panopticPng;
};

/// Panoptic files come first, since they leave the least unlabelled, and keypoints last, since they are of people
/// alone.
FileList cocoFilesOf(const DatasetSource& source)
{
    constexpr std::size_t mostTried = 40;
    FileList files = source.filesWhere([](const ListedFile& file) { return file.type == FileType::Json; });
    // A folder that is full of JSON has a file for each picture.
    QHash<QString, std::size_t> countsByFolder;
    for (const ListedFile* file : files)
        ++countsByFolder[file->folder];
    std::erase_if(files, [&](const ListedFile* file) {
        const bool isNamedSo = file->stem.contains(u"coco") || (file->role != FileRole::Picture && file->key.isEmpty());
        if (countsByFolder[file->folder] > mostTried && !isNamedSo)
            return true;
        const QByteArray ends = readEnds(source.pathOf(*file));
        const bool isCoco =
            ends.contains("\"category_id\"") || (ends.contains("\"categories\"") && ends.contains("\"file_name\""));
        return !isCoco;
    });
    files = shallowestFirst(std::move(files));
    std::ranges::stable_sort(files, {}, [](const ListedFile* file) {
        return std::pair(file->stem.contains(u"keypoints"), !file->stem.startsWith(u"panoptic"));
    });
    return files;
}

/// Finds the files that a JSON names, by the tails of their paths.
class NamedFiles
{
public:
    explicit NamedFiles(const DatasetSource& source)
    {
        for (const ListedFile& file : source.files) {
            if (file.isImage())
                m_byStem.insert(file.stem, &file);
        }
    }

    /// Of several, the one whose folder is most like the name's, then like the JSON's. Null if none or no one is best.
    const ListedFile* find(QString name, const ListedFile& json, bool isMask) const
    {
        const QStringList parts = comparableName(name.replace(u'\\', u'/')).split(u'/');
        const auto fitOf = [&](const ListedFile& file) {
            const QStringList own = comparableName(file.path()).split(u'/');
            const auto sharedTail =
                std::mismatch(own.crbegin(), own.crend(), parts.crbegin(), parts.crend()).first - own.crbegin();
            const auto namedByJson = std::count_if(own.cbegin(), own.cend() - 1, [&](const QString& part) {
                return json.stem.contains(part) || json.folder.contains(part + u'/', Qt::CaseInsensitive);
            });
            return std::tuple(sharedTail, (file.role == FileRole::Picture) != isMask, namedByJson);
        };
        const QList<const ListedFile*> candidates = m_byStem.values(withoutEnding(parts.last()));
        if (candidates.size() == 1 && comparableName(candidates[0]->name) == parts.last())
            return candidates[0];
        const ListedFile* best = nullptr;
        decltype(fitOf(json)) bestFit{1, false, -1};
        for (const ListedFile* file : candidates) {
            if (const auto fit = fitOf(*file); fit >= bestFit) {
                best = fit > bestFit ? file : nullptr;
                bestFit = fit;
            }
        }
        return best;
    }

private:
    QMultiHash<QString, const ListedFile*> m_byStem;
};

/// Gathers the frames of one JSON after another. The first to have a picture keeps it.
class CocoGathering
{
public:
    CocoGathering(const DatasetSource& source, QStringList& warnings)
        : m_source(source), m_named(source), m_warnings(warnings)
    {
    }

    Result<> add(const ListedFile& listed)
    {
        const QString path = m_source.pathOf(listed);
        CocoFile file{path, QFileInfo(path).lastModified()};
        const auto json = readJsonObject(path);
        if (!json)
            return failure(json.error());
        for (const char* key : {"images", "annotations", "categories"}) {
            if (!json->value(QLatin1String(key)).isArray())
                return fileFailure(path, QObject::tr("a COCO file needs a list of \"%1\"").arg(key));
        }
        for (const QJsonValue category : json->value("categories").toArray()) {
            const QString id = cocoIdOf(category["id"]);
            const QString name = category["name"].toVariant().toString().trimmed();
            const QJsonValue isThing = category["isthing"];
            file.categories.insert(id,
                                   {name.isEmpty() ? "category " + id : name, isThing.toBool(isThing.toInt(1) != 0)});
        }
        addImages(listed, *json, std::make_shared<const CocoFile>(std::move(file)));
        return {};
    }

    QHash<const ListedFile*, CocoFrame> frames;
    /// Of the categories that are used.
    QSet<QString> names;

private:
    void addImages(const ListedFile& listed, const QJsonObject& json, const std::shared_ptr<const CocoFile>& file)
    {
        QHash<QString, QList<QJsonObject>> annotations;
        for (const QJsonValue annotation : json["annotations"].toArray())
            annotations[cocoIdOf(annotation["image_id"])].append(annotation.toObject());
        QStringList missing;
        QStringList repeated;
        for (const QJsonValue image : json["images"].toArray()) {
            const QString name = image["file_name"].toString();
            const ListedFile* picture = m_named.find(name, listed, false);
            if (!picture || frames.contains(picture)) {
                (picture ? repeated : missing).append(name);
                continue;
            }
            CocoFrame& frame = frames[picture] = {file, image.toObject(), annotations.value(cocoIdOf(image["id"]))};
            for (const QJsonObject& annotation : std::as_const(frame.annotations))
                noteAnnotation(listed, annotation, frame);
        }
        const auto warn = [&](const QString& text, const QStringList& pictures) {
            if (!pictures.isEmpty())
                m_warnings.append(fileFailure(file->path, text.arg(pictures.first())).value());
        };
        warn(QObject::tr("%n of its picture(s) cannot be found, such as %1", nullptr, static_cast<int>(missing.size())),
             missing);
        warn(QObject::tr("%n of its picture(s) are annotated twice, such as %1; the earlier file counts", nullptr,
                         static_cast<int>(repeated.size())),
             repeated);
    }

    void noteAnnotation(const ListedFile& listed, const QJsonObject& annotation, CocoFrame& frame)
    {
        const bool isPanoptic = annotation.contains(u"segments_info");
        for (const QJsonValue part : isPanoptic ? annotation["segments_info"].toArray() : QJsonArray{annotation})
            names.insert(cocoCategoryOf(part, frame.file->categories).name);
        if (!isPanoptic)
            return;
        const QString name = annotation["file_name"].toString();
        const QString usualFolder = withoutEnding(listed.path()) + u'/';
        const ListedFile* png = m_named.find(usualFolder + name, listed, true);
        frame.panopticPng = png ? m_source.pathOf(*png) : m_source.root + u'/' + usualFolder + name.section(u'/', -1);
    }

    const DatasetSource& m_source;
    NamedFiles m_named;
    QStringList& m_warnings;
};

Result<Annotation> annotationOf(const CocoFrame& frame, const QString& maskPath, const Legend& legend, cv::Size picture)
{
    if (!frame.file || QFileInfo(frame.file->path).lastModified() != frame.file->modified) {
        return fileFailure(frame.file ? frame.file->path : maskPath,
                           QObject::tr("the file has changed since the data set was opened; open it again"));
    }
    if (!frame.panopticPng.isEmpty())
        return readCocoPanoptic(frame.panopticPng, frame.annotations.first(), frame.file->categories, legend);
    return inFile(frame.file->path,
                  drawCocoInstances(frame.image, frame.annotations, frame.file->categories, legend, picture));
}

Result<> readCoco(const DatasetSource& source, Dataset& dataset)
{
    const QString chosen = QString(source.options.annotationFile).replace(u'\\', u'/');
    CocoGathering gathering(source, dataset.warnings);
    QStringList problems;
    for (const ListedFile* file : cocoFilesOf(source)) {
        dataset.annotationFiles.append(file->path());
        if (!chosen.isEmpty() && chosen != file->path())
            continue;
        dataset.sharedFiles.append(source.pathOf(*file));
        if (const auto added = gathering.add(*file); !added)
            problems.append(added.error());
    }
    if (dataset.sharedFiles.isEmpty()) {
        return fileFailure(
            source.root,
            QObject::tr("it has no COCO file \"%1\", but these: %2").arg(chosen, dataset.annotationFiles.join(", ")));
    }
    if (gathering.frames.isEmpty() && !problems.isEmpty())
        return failure(problems.first());
    dataset.warnings += problems;

    QStringList names = gathering.names.values();
    sortNaturally(names);
    for (const QString& name : std::as_const(names))
        dataset.legend.append({name});
    const FileList pictures = inNaturalOrder({gathering.frames.keyBegin(), gathering.frames.keyEnd()});
    QHash<QString, CocoFrame> framesByPicture;
    const auto complete = [&](std::size_t position, FrameFiles& files) {
        const CocoFrame& frame = framesByPicture[files.picture] = gathering.frames.value(pictures[position]);
        files.mask = frame.panopticPng.isEmpty() ? frame.file->path : frame.panopticPng;
        return true;
    };
    addFrames(source, pictures, complete, dataset);
    dataset.readAnnotation = [framesByPicture](const FrameFiles& files, const Legend& legend, cv::Size picture) {
        return annotationOf(framesByPicture.value(files.picture), files.mask, legend, picture);
    };
    return {};
}

} // namespace

const DatasetReader cocoReader{[](const DatasetSource& source) { return !cocoFilesOf(source).empty(); }, readCoco};

} // namespace beliefnet
