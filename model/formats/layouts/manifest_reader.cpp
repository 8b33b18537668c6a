// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/mask_file.h"
#include "model/formats/files.h"
#include "model/formats/label_file.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/layouts/folder_listing.h"

#include <nlohmann/json.hpp>

#include <QColor>
#include <QDir>
#include <QObject>

/// BeliefNet's own layout: `dataset.json` beside `pictures/`, `masks/` and perhaps `depth/`.
namespace beliefnet {
namespace {

QString manifestPath(const QString& folder)
{
    return folder + "/dataset.json";
}

QString textOf(const nlohmann::json& json, const char* key, const QString& fallback)
{
    return QString::fromStdString(json.value(key, fallback.toStdString()));
}

/// Throws what nlohmann_json throws for a missing or mistyped key.
Result<> readManifest(const nlohmann::json& json, Dataset& dataset)
{
    dataset.name = textOf(json, "name", QDir(dataset.root).dirName());
    dataset.isGenerated = json.value("generated", false);
    if (QFileInfo(dataset.root + "/depth").isDir())
        dataset.depthUnitsPerMetre = json.at("depth_units_per_metre").get<double>();

    const nlohmann::json& lens = json.at("camera");
    Camera camera{lens.at("fx"), lens.at("fy"), lens.at("cx"), lens.at("cy"), {lens.at("height_m")}};
    camera.horizonRow = lens.value("horizon_row", camera.cy);
    camera.bonnetRow = lens.value("bonnet_row", std::numeric_limits<float>::max());
    camera.calibrated = true;
    if (std::min({camera.fx, camera.fy, camera.height.value}) <= 0 || dataset.depthUnitsPerMetre.value_or(1) <= 0)
        return failure(QObject::tr("fx, fy, height_m and depth_units_per_metre must be above 0"));
    dataset.cameraFor = [camera](const FrameFiles&, const cv::Mat_<SourceClass>&) { return NamedCamera{camera}; };

    dataset.legend = {{"unlabelled", 0, qRgb(0, 0, 0), "unlabelled"}};
    for (const auto& entry : json.at("classes")) {
        const QString name = QString::fromStdString(entry.at("class"));
        const QColor colour(QString::fromStdString(entry.at("colour")));
        if (!colour.isValid() || classNameFrom(name).isEmpty())
            return failure(QObject::tr("the class \"%1\" needs a name and a colour like #33aa55").arg(name));
        dataset.legend.append({name, entry.at("value").get<int>(), colour.rgb(), classNameFrom(name)});
    }
    return {};
}

/// A folder's files that have one of the endings, by their stems in any letter case.
QHash<QString, QString> filesByStem(const QString& folder, const QStringList& endings)
{
    QHash<QString, QString> files;
    for (const QString& name : listFolder(folder).files) {
        if (!endings.contains(QStringView(name).sliced(name.lastIndexOf(u'.') + 1), Qt::CaseInsensitive))
            continue;
        QString& chosen = files[comparableName(withoutEnding(name))];
        chosen = chosen.isEmpty() ? name : std::min(chosen, name);
    }
    return files;
}

void listFrames(Dataset& dataset)
{
    const QString& root = dataset.root;
    const auto masks = filesByStem(root + "/masks", {"png"});
    const auto depths = filesByStem(root + "/depth", {"png", "tif", "tiff", "npy"});
    QStringList pictures = filesByStem(root + "/pictures", {"jpg", "jpeg", "png"}).values();
    sortNaturally(pictures);
    for (const QString& picture : std::as_const(pictures)) {
        const QString name = withoutEnding(picture);
        const QString stem = comparableName(name);
        dataset.addFrame({name, root + "/pictures/" + picture, root + "/masks/" + masks.value(stem, name + ".png"),
                          depths.contains(stem) ? root + "/depth/" + depths[stem] : QString()});
    }
    const QString depthEnding = depths.isEmpty() ? QString("png") : depths.begin()->section(u'.', -1);
    dataset.filesOf = [root, depthEnding](const QString& name, const FrameFiles& like) {
        const QString depth = root + "/depth/" + name + u'.' + depthEnding;
        return FrameFiles{name, root + "/pictures/" + name + u'.' + like.picture.section(u'.', -1),
                          root + "/masks/" + name + u'.' + like.mask.section(u'.', -1),
                          QFile::exists(depth) ? depth : QString()};
    };
}

Result<> readManifestDataset(const DatasetSource& source, Dataset& dataset)
{
    const QString& folder = source.root;
    const auto bytes = readBytes(manifestPath(folder));
    if (!bytes)
        return failure(bytes.error());
    dataset.sharedFiles = QStringList{manifestPath(folder)};
    dataset.readAnnotation = readMaskFiles;
    try {
        if (const auto read = readManifest(nlohmann::json::parse(*bytes), dataset); !read)
            return fileFailure(manifestPath(folder), read.error());
    } catch (const nlohmann::json::exception& error) {
        return fileFailure(manifestPath(folder), QString::fromUtf8(error.what()).section("] ", 1));
    }
    listFrames(dataset);
    const auto ifPresent = [&](const char* name) { return QFile::exists(folder + name) ? folder + name : QString(); };
    if (BundledLabels own{ifPresent("/labels.csv"), ifPresent("/tags.csv")}; !(own.labelFile + own.tagFile).isEmpty())
        dataset.bundled = own;
    return {};
}

/// Other layouts may have a file of that name too.
bool hasManifest(const DatasetSource& source)
{
    return QFile::exists(manifestPath(source.root)) && QFile::exists(source.root + "/pictures");
}

} // namespace

const DatasetReader manifestReader{hasManifest, readManifestDataset};

} // namespace beliefnet
