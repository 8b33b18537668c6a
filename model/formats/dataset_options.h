// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/legend.h"
#include "model/terrain/metres.h"
#include "model/terrain/names.h"

#include <QJsonObject>
#include <QMap>

namespace beliefnet {

/// In the order in which they are tried.
enum class Layout : std::uint8_t { Own, Yamaha, Rellis, Rugd, Coco, LabelMe, Yolo, Masks };
inline constexpr Names<Layout, 8> layoutNames{
    {"beliefnet", "yamaha", "rellis", "rugd", "coco", "labelme", "yolo", "masks"}};

/// A pinhole lens, in pixels.
struct Intrinsics {
    float fx = 1;
    float fy = 1;
    float cx = 0;
    float cy = 0;
    /// Of the pictures that it was measured on; 0 if that is not known.
    int width = 0;
    int height = 0;

    bool operator==(const Intrinsics&) const = default;
};

/// What is left out stays as the data set gives it, or as it is estimated.
struct CameraChoice {
    std::optional<Intrinsics> lens;
    std::optional<Metres> height;
    std::optional<float> horizonRow;
    std::optional<float> bonnetRow;
    /// See `Camera::calibrated`.
    std::optional<bool> isCalibrated;

    bool operator==(const CameraChoice&) const = default;
};

/// As a number of units in a metre: the depth maps are not to be used.
inline constexpr double depthUnused = 0;

/// What the user has said of a data set that its files do not say.
struct DatasetOptions {
    /// Else the first that is recognised.
    std::optional<Layout> layout;
    /// The one COCO file to read, by its path in the data set. Else all of them.
    QString annotationFile;
    /// Each changes the legend's entries of its name, or is added. Only name, value, colour and class count.
    Legend classes;
    std::optional<double> depthUnitsPerMetre;
    /// By `DecodedFrame::cameraName`. The one without a name is applied first, to every camera.
    QMap<QString, CameraChoice> cameras;

    bool operator==(const DatasetOptions&) const = default;
};

/// Adds the choice. What it leaves out stays as an earlier one of that name has it.
void chooseClass(DatasetOptions& options, const LegendEntry& choice);

/// This is part of the project format. An empty object stands for the defaults; a malformed one gives nothing.
QJsonObject datasetOptionsJson(const DatasetOptions& options);
std::optional<DatasetOptions> datasetOptionsFrom(const QJsonObject& json);

} // namespace beliefnet
