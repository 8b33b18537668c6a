// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/projection.h"

namespace beliefnet {

std::optional<GroundPoint> groundAt(const Camera& camera, PicturePoint point)
{
    if (point.y <= camera.horizonRow)
        return std::nullopt;
    const float ahead = camera.fy * camera.height.value / (point.y - camera.horizonRow);
    return GroundPoint((point.x - camera.cx) * ahead / camera.fx, ahead);
}

std::optional<GroundPoint> groundAtPixel(const Camera& camera, cv::Size picture, Pixel pixel)
{
    if (!cv::Rect({}, picture).contains(pixel))
        return std::nullopt;
    return groundAt(camera, PicturePoint(pixel) + PicturePoint(0.5F, 0.5F));
}

Metres bonnetRange(const Camera& camera, cv::Size picture)
{
    // A camera that sees no ground has no strip in which to assume anything.
    const float row = std::min(camera.bonnetRow, static_cast<float>(picture.height));
    return {groundAt(camera, {camera.cx, row}).value_or(GroundPoint()).y};
}

} // namespace beliefnet
