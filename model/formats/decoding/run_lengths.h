// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <opencv2/core/mat.hpp>

/// COCO's masks: runs down the columns of a whole picture, background first.
namespace beliefnet {

using RunLengths = std::vector<qint64>;

/// The compressed form: five bits a character, and from the fourth on, each as its difference from two before.
Result<RunLengths> parseRunLengths(const QByteArray& text);

/// The least box around an object, in which its pixels are 1.
struct MaskPatch {
    cv::Mat1b pixels;
    cv::Point corner;
};

/// The runs must cover the picture exactly.
Result<MaskPatch> patchOf(const RunLengths& runs, cv::Size picture);

} // namespace beliefnet
