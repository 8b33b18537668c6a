// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/frame.h"

/// Between the picture and flat ground. Pass `Scene::camera`, which has the frame's own horizon.
namespace beliefnet {

/// Metres to the right of the camera (`x`) and ahead of it (`y`).
using GroundPoint = cv::Point2f;
/// A place in the picture, where pixel 0,0 reaches from 0,0 to 1,1.
using PicturePoint = cv::Point2f;

/// Empty at and above the horizon.
std::optional<GroundPoint> groundAt(const Camera& camera, PicturePoint point);
/// Of the pixel's centre. Empty if the pixel is outside the picture or shows no ground, being above the horizon.
std::optional<GroundPoint> groundAtPixel(const Camera& camera, cv::Size picture, Pixel pixel);

/// It may lie outside the picture. Empty for ground that is not ahead of the camera.
inline std::optional<PicturePoint> pictureAt(const Camera& camera, GroundPoint point)
{
    constexpr float nearest = 0.01F;
    if (point.y < nearest)
        return std::nullopt;
    return PicturePoint(camera.cx + point.x * camera.fx / point.y,
                        camera.horizonRow + camera.fy * camera.height.value / point.y);
}

/// Empty if the point is out of view.
inline std::optional<Pixel> pixelAt(const Camera& camera, cv::Size picture, GroundPoint point)
{
    const auto place = pictureAt(camera, point);
    if (!place || !cv::Rect2f({}, cv::Size2f(picture)).contains(*place))
        return std::nullopt;
    return Pixel(cvFloor(place->x), cvFloor(place->y));
}

/// How far ahead the bonnet line is, or the picture's lower edge if there is no bonnet.
Metres bonnetRange(const Camera& camera, cv::Size picture);

} // namespace beliefnet
