// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/lattice.h"

namespace beliefnet {

/// A curve from the camera along a lattice's cells, without the wobble of whole-cell steps. It bends no more than the
/// turning radius allows, and keeps every distance that the cells kept.
std::vector<GroundPoint> smoothPath(const GroundGrid& grid, std::span<const Cell> cells);

/// A planned curve with its legs. It has neither if it never reaches ground that was seen.
Route routeAlong(const GroundGrid& grid, std::vector<GroundPoint> points);

} // namespace beliefnet
