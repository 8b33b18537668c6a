// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

#include <QImage>

namespace beliefnet {

inline constexpr qint64 maximumPicturePixels = 32'000'000;

/// Upright, as `Format_RGB32`. A `size` asks for a quick, reduced copy that fits inside it.
Result<QImage> readPicture(const QString& path, QSize size = {});

struct DecodedFrame {
    /// Owns the pixels that `frame.picture` refers to.
    QImage picture;
    Frame frame;
    /// Says so if the mask has values outside the legend. Those pixels count as unlabelled.
    QString warning;
};

/// The ontology has all the legend's classes.
Result<DecodedFrame> readFrame(const Dataset& dataset, FrameIndex index, const Ontology& ontology);

} // namespace beliefnet
