// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

/// The picture with each region tinted and outlined in its level's colour, and unrated ground hatched. It is blended
/// once, because scaling one opaque image is much quicker than painting a translucent layer.
QImage blendOverlay(const QImage& picture, const AssessedFrame& frame);

/// Lifts the shadows of a dark picture, for the eye only.
QImage brightened(const QImage& picture);

} // namespace beliefnet
