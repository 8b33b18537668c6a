// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/formats/label_file.h"

#include <nlohmann/json.hpp>

#include <QCollator>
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
        dataset.depthUnitsPerMetre = json.at("depth_units_per_metre");

    const nlohmann::json& lens = json.at("camera");
    Camera camera{lens.at("fx"), lens.at("fy"), lens.at("cx"), lens.at("cy"), {lens.at("height_m")}};
    camera.horizonRow = lens.value("horizon_row", camera.cy);
    camera.bonnetRow = lens.value("bonnet_row", std::numeric_limits<float>::max());
    camera.calibrated = true;
    if (std::min({camera.fx, camera.fy, camera.height.value}) <= 0 || dataset.depthUnitsPerMetre <= 0)
        return failure(QObject::tr("fx, fy, height_m and depth_units_per_metre must be above 0"));
    dataset.cameraFor = [camera](const cv::Mat_<SourceClass>&) { return camera; };

    dataset.legend = {{"unlabelled", 0, qRgb(0, 0, 0), "unlabelled"}};
    for (const auto& entry : json.at("classes")) {
        const QString name = QString::fromStdString(entry.at("class"));
        const QColor colour(QString::fromStdString(entry.at("colour")));
        if (!colour.isValid() || classNameFrom(name).isEmpty())
            return failure(QObject::tr("the class \"%1\" needs a name and a colour like #33aa55").arg(name));
        dataset.legend.append({name, entry.at("value"), colour.rgb(), classNameFrom(name)});
    }
    if (dataset.legend.size() > 256)
        return failure(QObject::tr("there are more classes than the limit of 255"));
    return {};
}

void listFrames(Dataset& dataset)
{
    const QDir root(dataset.root);
    QStringList pictures = QDir(root.filePath("pictures")).entryList({"*.jpg", "*.jpeg", "*.png"}, QDir::Files);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(pictures, collator);
    dataset.filesOf = [folder = dataset.root](const QString& name, const FrameFiles& like) {
        const QString depth = folder + "/depth/" + name + ".png";
        return FrameFiles{name, folder + "/pictures/" + name + u'.' + like.picture.section(u'.', -1),
                          folder + "/masks/" + name + ".png", QFile::exists(depth) ? depth : QString()};
    };
    for (const QString& picture : std::as_const(pictures))
        dataset.addFrame(dataset.filesOf(picture.section(u'.', 0, -2), {.picture = picture}));
}

Result<Dataset> readManifestDataset(const QString& folder)
{
    const auto bytes = readBytes(manifestPath(folder));
    if (!bytes)
        return failure(bytes.error());
    Dataset dataset;
    dataset.root = folder;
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
    return dataset;
}

} // namespace

const DatasetReader manifestReader{[](const QString& folder) { return QFile::exists(manifestPath(folder)); },
                                   readManifestDataset};

} // namespace beliefnet
