// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

namespace beliefnet {

/// A grey, palette or RGB picture of classes, with the one of instances if the frame has that.
Result<Annotation> readMaskFiles(const FrameFiles& files, const Legend& legend, cv::Size picture);

} // namespace beliefnet
