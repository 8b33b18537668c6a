// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/formats/decoding/image_file.h"

namespace beliefnet {

/// Upright, as `Format_RGB32`. A `size` asks for a quick, reduced copy that fits inside it.
Result<QImage> readPicture(const QString& path, QSize size = {});

struct DecodedFrame {
    /// Owns the pixels that `frame.picture` refers to.
    QImage picture;
    Frame frame;
    /// What is odd about the files, such as values outside the legend.
    QString warning;
    /// Their pixels count as unlabelled. The commonest comes first.
    QList<UnmappedValue> unmapped;
    /// Tells a data set's cameras apart, such as `1024 x 544, large bonnet`. It is stored, so it is never translated.
    QString cameraName;
};

/// A class of the legend that the ontology lacks counts as unlabelled.
Result<DecodedFrame> readFrame(const Dataset& dataset, FrameIndex index, const Ontology& ontology);

} // namespace beliefnet
