// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "weather.h"
#include "world.h"

#include <QImage>

namespace beliefnet::sample {

/// The camera's anti-aliased sRGB picture. Sky and ground are ray-cast; strokes join them through a depth buffer.
QImage renderPicture(const World& world, const Camera& camera, const Weather& weather);

} // namespace beliefnet::sample
