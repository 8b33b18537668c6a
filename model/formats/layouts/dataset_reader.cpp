// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/layouts/dataset_reader.h"

#include "model/formats/camera_file.h"
#include "model/formats/files.h"
#include "model/formats/layouts/folder_listing.h"

#include <QFile>
#include <QObject>
#include <QSet>

namespace beliefnet {
namespace {

bool isSharedCalibration(const DatasetSource& source, const ListedFile& file)
{
    if (file.type == FileType::Text)
        return file.stem.startsWith(u"camera_info") || (file.role == FileRole::Calibration && file.key.isEmpty());
    // A numbered file is one frame's.
    return file.type == FileType::Yaml && (file.role != FileRole::Calibration || !file.stem.front().isDigit()) &&
           (file.stem.startsWith(u"camera_info") || readEnds(source.pathOf(file)).contains("camera_matrix"));
}

/// Finds the calibration that all pictures of a folder share: the one in or nearest above it.
class SharedCalibrations
{
public:
    SharedCalibrations(const DatasetSource& source, QStringList& warnings) : m_source(source), m_warnings(warnings)
    {
        const auto isShared = [&](const ListedFile& file) { return isSharedCalibration(source, file); };
        for (const ListedFile* file : inNaturalOrder(source.filesWhere(isShared)))
            m_byPlace[file->place].push_back(file);
    }

    /// Empty if there is none, or no telling which.
    QString pathFor(const ListedFile& picture)
    {
        QString place = picture.place;
        while (!place.isEmpty() && !m_byPlace.contains(place))
            place.truncate(place.lastIndexOf(u'/', -2) + 1);
        const FileList files = m_byPlace.value(place);
        if (files.size() > 1) {
            m_warnings.append(QObject::tr("%1 and %2 could both be the camera's calibration, so neither is used")
                                  .arg(files[0]->path(), files[1]->path()));
        }
        return files.size() == 1 ? m_source.pathOf(*files.front()) : QString();
    }

private:
    const DatasetSource& m_source;
    QStringList& m_warnings;
    QHash<QString, FileList> m_byPlace;
};

/// The file that a frame called `name` has where the frame `like` has `path`.
QString pathRenamed(QString path, const QString& like, const QString& name)
{
    const auto keyOf = [](const QString& frame) {
        const QString stem = frame.section(u'/', -1);
        const QString key = pairingKey(stem.toCaseFolded());
        return stem.mid(stem.indexOf(key, 0, Qt::CaseInsensitive), key.size());
    };
    const qsizetype position = path.lastIndexOf(keyOf(like), -1, Qt::CaseInsensitive);
    if (position > path.lastIndexOf(u'/'))
        path.replace(position, keyOf(like).size(), keyOf(name));
    return path;
}

/// `withDepth` has a frame of each folder in which any has a depth map.
FrameFiles filesLike(const QString& name, const FrameFiles& like, const QHash<QString, FrameFiles>& withDepth)
{
    const auto renamed = [&](const QString& path) { return pathRenamed(path, like.name, name); };
    const FrameFiles deep = like.depth.isEmpty() ? withDepth.value(name.section(u'/', 0, -2)) : like;
    const QString depth = pathRenamed(deep.depth, deep.name, name);
    return {name,
            renamed(like.picture),
            renamed(like.mask),
            QFile::exists(depth) ? depth : QString(),
            renamed(like.instances),
            QFile::exists(renamed(like.calibration)) ? renamed(like.calibration) : like.calibration};
}

} // namespace

FileList DatasetSource::filesWhere(const std::function<bool(const ListedFile&)>& isWanted) const
{
    FileList wanted;
    for (const ListedFile& file : files) {
        if (isWanted(file))
            wanted.push_back(&file);
    }
    return wanted;
}

FileList DatasetSource::pictures() const
{
    return filesWhere([](const ListedFile& file) { return file.isImage() && file.role == FileRole::Picture; });
}

FileList inNaturalOrder(FileList files)
{
    QHash<QString, FileList> byFolder;
    for (const ListedFile* file : files)
        byFolder[file->folder].push_back(file);
    QStringList folders = byFolder.keys();
    sortNaturally(folders);
    auto next = files.begin();
    for (const QString& folder : std::as_const(folders)) {
        sortNaturally(byFolder[folder], [](const ListedFile* file) -> const QString& { return file->name; });
        next = std::ranges::copy(byFolder[folder], next).out;
    }
    return files;
}

FileList shallowestFirst(FileList files)
{
    files = inNaturalOrder(std::move(files));
    std::ranges::stable_sort(files, {}, [](const ListedFile* file) { return file->folder.count(u'/'); });
    return files;
}

FileList spreadOf(const FileList& files, std::size_t count)
{
    FileList spread(std::min(count, files.size()));
    for (std::size_t index = 0; index < spread.size(); ++index)
        spread[index] = files[index * files.size() / spread.size()];
    return spread;
}

void addFrames(const DatasetSource& source, const FileList& pictures,
               const std::function<bool(std::size_t position, FrameFiles& files)>& complete, Dataset& dataset)
{
    const FileList depths = pairFiles(pictures, source.filesWhere([](const ListedFile& file) {
        return file.role == FileRole::Depth && file.type <= FileType::OtherDepth && file.type != FileType::Jpeg;
    }));
    const FileList calibrations = pairFiles(pictures, source.filesWhere([](const ListedFile& file) {
        return file.role == FileRole::Calibration && (file.type == FileType::Text || file.type == FileType::Yaml);
    }));
    SharedCalibrations shared(source, dataset.warnings);
    QString sharedPath;
    QHash<QString, FrameFiles> withDepth;
    QStringList leftOut;
    QSet<QString> names;
    for (std::size_t position = 0; position < pictures.size(); ++position) {
        const ListedFile& picture = *pictures[position];
        if (position == 0 || pictures[position - 1]->folder != picture.folder)
            sharedPath = shared.pathFor(picture);
        FrameFiles files{.name = picture.folder + withoutEnding(picture.name),
                         .picture = source.pathOf(picture),
                         .depth = depths[position] ? source.pathOf(*depths[position]) : QString(),
                         .calibration = calibrations[position] ? source.pathOf(*calibrations[position]) : sharedPath};
        if (names.contains(files.name) || !complete(position, files)) {
            leftOut.append(picture.path());
            continue;
        }
        names.insert(files.name);
        if (!files.depth.isEmpty())
            withDepth.insert(picture.folder.chopped(picture.folder.isEmpty() ? 0 : 1), files);
        dataset.addFrame(std::move(files));
    }
    if (!leftOut.isEmpty()) {
        dataset.warnings.append(
            QObject::tr("%n picture(s) are left out, such as %1, because no annotation goes with just that name",
                        nullptr, static_cast<int>(leftOut.size()))
                .arg(leftOut.first()));
    }
    dataset.warnings.removeDuplicates();
    dataset.cameraFor = [](const FrameFiles&, const cv::Mat_<SourceClass>& mask) {
        return NamedCamera{assumedCamera(mask.size())};
    };
    dataset.filesOf = [withDepth](const QString& name, const FrameFiles& like) {
        return filesLike(name, like, withDepth);
    };
}

} // namespace beliefnet
