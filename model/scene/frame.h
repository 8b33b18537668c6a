// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/metres.h"
#include "model/terrain/ontology.h"

#include <opencv2/core/mat.hpp>

namespace beliefnet {

/// Column and row in the upright picture, from 0 at the top left.
using Pixel = cv::Point;

/// A pinhole camera above flat ground. All but its height is in pixels.
struct Camera {
    float fx = 1;
    float fy = 1;
    float cx = 0;
    float cy = 0;
    Metres height{1.5F};
    float horizonRow = 0;
    /// Below this row the vehicle may see itself.
    float bonnetRow = 0;
    /// If not, the horizon is adjusted for each frame, and distances are shown as approximate.
    bool calibrated = false;
};

/// A position in a data set's legend.
using SourceClass = std::uint8_t;

/// One decoded frame. All its matrices have the picture's size.
struct Frame {
    /// Blue, green, red and a spare byte.
    cv::Mat4b picture;
    cv::Mat_<SourceClass> mask;
    /// The class that each source class maps to.
    std::vector<ClassId> legend;
    /// Metres along the optical axis, 0 where unknown. May be empty.
    cv::Mat1f depth;
    Camera camera;
    /// Where the format has instances, a number from 1 for each, and 0 for all other pixels. Else empty.
    cv::Mat1w instances;
};

} // namespace beliefnet
