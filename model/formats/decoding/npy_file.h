// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <opencv2/core/mat.hpp>

namespace beliefnet {

/// A NumPy array of rows and columns, perhaps with further axes of length 1: floats of 16, 32 or 64 bits, or whole
/// numbers of 16 or 32.
Result<cv::Mat1f> parseNpy(const QByteArray& bytes);

} // namespace beliefnet
