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

std::optional<PicturePoint> pictureAt(const Camera& camera, GroundPoint point)
{
    constexpr float nearest = 0.01F;
    if (point.y < nearest)
        return std::nullopt;
    return PicturePoint(camera.cx + point.x * camera.fx / point.y,
                        camera.horizonRow + camera.fy * camera.height.value / point.y);
}

std::optional<Pixel> pixelAt(const Camera& camera, cv::Size picture, GroundPoint point)
{
    const auto place = pictureAt(camera, point);
    if (!place || !cv::Rect2f({}, cv::Size2f(picture)).contains(*place))
        return std::nullopt;
    return Pixel(cvFloor(place->x), cvFloor(place->y));
}

Metres bonnetRange(const Camera& camera, cv::Size picture)
{
    // A camera that sees no ground has no strip in which to assume anything.
    const float row = std::min(camera.bonnetRow, static_cast<float>(picture.height));
    return {groundAt(camera, {camera.cx, row}).value_or(GroundPoint()).y};
}

} // namespace beliefnet
