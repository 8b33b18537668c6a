// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <opencv2/core/mat.hpp>

namespace beliefnet {

/// A 16-bit PNG, a TIFF or a NumPy array, in the file's own unit, and 0 where the depth is not known.
Result<cv::Mat1f> readDepthFile(const QString& path);

struct DepthRange {
    float nearest = 0;
    float median = 0;
    float furthest = 0;
};

/// Of the known depths.
Result<DepthRange> depthRangeOf(const cv::Mat1f& depth);

} // namespace beliefnet
