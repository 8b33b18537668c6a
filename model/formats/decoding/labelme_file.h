// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/formats/decoding/image_file.h"

#include <QJsonObject>

/// LabelMe's JSON, also as X-AnyLabeling writes it.
namespace beliefnet {

/// Each shape's label, in their order.
QStringList labelMeLabels(const QJsonObject& json);

/// At the size that the file states, else the picture's.
Result<Annotation> drawLabelMeShapes(const QJsonObject& json, const Legend& legend, cv::Size picture);

/// The picture that the file holds, else the one that it names.
Result<UprightImage> readLabelMePicture(const QString& path, QSize size);

} // namespace beliefnet
