// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/decoding/shape_canvas.h"

namespace beliefnet {

struct YoloShape {
    int classNumber = 0;
    /// As shares of the picture's width and height. Empty for a row that has only a box.
    Polygon corners;
};

struct YoloRows {
    std::vector<YoloShape> shapes;
    /// Some row ends in a confidence and a track's number, so all do.
    bool isTracked = false;
};

/// A row is a class, the corners, and perhaps a confidence and a track. Track 1 looks like a corner on the lower edge,
/// so `isTracked` says what the data set's other files have shown.
Result<YoloRows> parseYoloRows(const QByteArray& bytes, bool isTracked = false);

} // namespace beliefnet
