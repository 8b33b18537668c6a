// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/decoding/raster.h"

#include <functional>

namespace beliefnet {

/// Whether the mask's areas meet in thin lines of shades between the two, as anti-aliasing, smooth scaling and JPEG
/// compression leave them. In a grey mask those shades may be other classes, so nothing else would show the damage.
bool hasBlendedEdges(const Raster& raster, const std::function<bool(Raster::Code)>& isInLegend);

} // namespace beliefnet
