// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/mask_file.h"
#include "model/formats/layouts/dataset_reader.h"
#include "model/formats/layouts/folder_listing.h"

#include <opencv2/core.hpp>

#include <QDirIterator>

/// Yamaha-CMU Off-Road (Maturana, Chou, Uenoyama and Scherer, 2018): `yamaha_v0/{train,valid}/iidNNNNNN/`.
namespace beliefnet {
namespace {

QStringList frameFolders(const QString& split)
{
    QStringList folders = listFolder(split).folders;
    folders.removeIf([](const QString& name) { return !name.startsWith(u"iid", Qt::CaseInsensitive); });
    sortNaturally(folders);
    return folders;
}

/// As prefixes of frame names. The folder may be the download's own, the one it was unpacked in, or one split.
QStringList splitsIn(const QString& folder)
{
    QStringList splits;
    for (const QString split : {"", "train/", "valid/", "yamaha_v0/train/", "yamaha_v0/valid/"}) {
        if (QDirIterator(folder + u'/' + split, {"iid*"}, QDir::Dirs).hasNext())
            splits.append(split);
    }
    return splits;
}

/// The set has no calibration. It has two cameras, one of which sees a large bonnet that the masks leave unlabelled.
NamedCamera estimateCamera(const FrameFiles& /*files*/, const cv::Mat_<SourceClass>& mask)
{
    const float scale = static_cast<float>(mask.cols) / 1024;
    const int stripHeight = std::max(1, mask.rows / 23);
    const cv::Mat strip =
        mask(cv::Rect(mask.cols * 3 / 8, mask.rows - stripHeight, std::max(1, mask.cols / 4), stripHeight));
    const bool hasLargeBonnet = cv::countNonZero(strip) * 5 < strip.size().area();
    return {{.fx = 512 * scale,
             .fy = 512 * scale,
             .cx = 512 * scale,
             .cy = 272 * scale,
             .horizonRow = (hasLargeBonnet ? 245.0F : 185.0F) * scale,
             .bonnetRow = (hasLargeBonnet ? 475.0F : 510.0F) * scale},
            hasLargeBonnet ? "large bonnet" : "small bonnet"};
}

Result<> readYamaha(const DatasetSource& source, Dataset& dataset)
{
    const QString& folder = source.root;
    dataset.legend = {
        {"unlabelled", 0, qRgb(255, 255, 255), "unlabelled"},
        {"smooth trail", 1, qRgb(178, 176, 153), "trail_smooth", "trail", Level(1)},
        {"traversable grass", 2, qRgb(128, 255, 0), "vegetation_grass"},
        {"rough trail", 3, qRgb(156, 76, 30), "trail_rough", "trail", Level(3)},
        {"puddle", 4, qRgb(255, 0, 128), "water_puddle"},
        {.name = "obstacle", .value = 5, .colour = qRgb(255, 0, 0), .className = "obstacle", .mayHoldPeople = true},
        {"non-traversable low vegetation", 6, qRgb(0, 160, 0), "vegetation_complex"},
        {"high vegetation", 7, qRgb(40, 80, 0), "vegetation_tree"},
        {"sky", 8, qRgb(1, 88, 255), "background_sky_open"},
    };
    dataset.readAnnotation = readMaskFiles;
    dataset.cameraFor = estimateCamera;
    dataset.bundled = {":/yamaha/labels.csv", ":/yamaha/tags.csv", true};
    dataset.filesOf = [folder](const QString& name, const FrameFiles&) {
        return FrameFiles{name, folder + u'/' + name + "/rgb.jpg", folder + u'/' + name + "/labels.png", {}};
    };
    for (const QString& split : splitsIn(folder)) {
        for (const QString& frame : frameFolders(folder + u'/' + split))
            dataset.addFrame(dataset.filesOf(split + frame, {}));
    }
    return {};
}

} // namespace

const DatasetReader yamahaReader{[](const DatasetSource& source) { return !splitsIn(source.root).isEmpty(); },
                                 readYamaha};

} // namespace beliefnet
