// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "world.h"

#include <functional>

namespace beliefnet::sample {

/// Hands over the blades, flowers and pebbles in view. There are too many to store, so they are regrown for each
/// frame, in the same places, and fewer but wider with distance.
void scatterUndergrowth(const World& world, const Camera& camera, const std::function<void(const Stroke&)>& draw);

} // namespace beliefnet::sample
