// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

#include <QJsonObject>

namespace beliefnet {

struct CocoCategory {
    QString name;
    /// Stuff, such as grass, has no instances.
    bool isThing = true;
};

/// By id, as text: ids may have gaps, 64 bits or letters.
using CocoCategories = QHash<QString, CocoCategory>;

QString cocoIdOf(const QJsonValue& id);
/// Of an annotation or a segment. One that the file does not list is named by its id.
CocoCategory cocoCategoryOf(const QJsonValue& annotation, const CocoCategories& categories);

/// One picture's entry in `images`, and its `annotations`: polygons and run lengths.
Result<Annotation> drawCocoInstances(const QJsonObject& image, const QList<QJsonObject>& annotations,
                                     const CocoCategories& categories, const Legend& legend, cv::Size picture);

/// The PNG's colours are the ids of the annotation's `segments_info`. The error names the PNG.
Result<Annotation> readCocoPanoptic(const QString& pngPath, const QJsonObject& annotation,
                                    const CocoCategories& categories, const Legend& legend);

} // namespace beliefnet
