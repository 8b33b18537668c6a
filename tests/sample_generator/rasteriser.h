// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "shapes.h"

namespace beliefnet::sample {

/// Where a sample's ray meets a stroke.
struct StrokeHit {
    int x, y;
    double depth;
    double along;     ///< 0 at the stroke's start, 1 at its end.
    double right, up; ///< From the stroke's axis, as shares of its radius.
};

/// Calls `visit` for each sample that the stroke covers. Sample (x, y) is the ray through pixel (x, y) / `scale`.
template <typename Visitor>
void rasterise(const Stroke& stroke, const Camera& camera, int scale, Visitor visit)
{
    constexpr double nearestDepth = 0.6;
    if (camera.depthOf(stroke.from) < nearestDepth || camera.depthOf(stroke.to) < nearestDepth)
        return;
    const Vec3 toSamples{static_cast<double>(scale), static_cast<double>(scale), 1};
    const Vec3 from = camera.project(stroke.from) * toSamples;
    const Vec3 to = camera.project(stroke.to) * toSamples;
    const double fromRadius = stroke.fromRadius * Camera::focalLength * scale / from.z;
    const double toRadius = stroke.toRadius * Camera::focalLength * scale / to.z;
    const double margin = std::max(fromRadius, toRadius);
    const int left = std::max(floorToInt(std::min(from.x, to.x) - margin) + 1, 0);
    const int right = std::min(floorToInt(std::max(from.x, to.x) + margin), Camera::columns * scale - 1);
    const int top = std::max(floorToInt(std::min(from.y, to.y) - margin) + 1, 0);
    const int bottom = std::min(floorToInt(std::max(from.y, to.y) + margin), Camera::rows * scale - 1);
    const Vec3 axis = to - from;
    const double perSquaredLength = 1 / (square(axis.x) + square(axis.y) + 1e-9);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const double along = std::clamp(((x - from.x) * axis.x + (y - from.y) * axis.y) * perSquaredLength, 0., 1.);
            const Vec3 centre = from + axis * along;
            const double radius = mix(fromRadius, toRadius, along);
            if (square(x - centre.x) + square(y - centre.y) < square(radius))
                visit(StrokeHit{x, y, centre.z, along, (x - centre.x) / radius, (centre.y - y) / radius});
        }
    }
}

} // namespace beliefnet::sample
