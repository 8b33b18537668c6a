// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/segmentation.h"

namespace beliefnet {

/// By region index. Pixels are sampled on a sparse grid that scales with the picture.
std::vector<Measurements> measureRegions(const Frame& frame, const Segmentation& segmentation, const Ground& ground);

} // namespace beliefnet
