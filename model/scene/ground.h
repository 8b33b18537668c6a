// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/frame.h"

#include <Eigen/Geometry>

namespace beliefnet {

/// Metres to the right of the camera, above the ground, and ahead.
using Position = Eigen::Vector3f;
using Extent = Eigen::AlignedBox3f;

/// On flat ground, whatever is further than this, or above the horizon, is put at this range.
inline constexpr Metres furthestRange{40};

/// Places pixels in the world: by the depth map where it has a value, else on flat ground.
class Ground
{
public:
    /// An uncalibrated camera's horizon is moved towards the top of the ground in this frame's mask.
    Ground(const Frame& frame, const Ontology& ontology);

    const Camera& camera() const { return m_camera; }

    /// Of the pixel's centre.
    Position position(Pixel pixel) const { return corner(pixel, 0.5F, 0.5F); }
    /// Holds the pixels of row `y` from `begin` up to `end`, to their corners.
    Extent extent(int y, int begin, int end) const;
    /// Square metres that one pixel of this row covers on flat ground; infinite above the horizon.
    float pixelArea(int y) const;

private:
    Position corner(Pixel pixel, float right, float down) const
    {
        const float column = static_cast<float>(pixel.x) + right - m_camera.cx;
        const float belowHorizon = static_cast<float>(pixel.y) + down - m_camera.horizonRow;
        if (const float depth = m_depth.data ? m_depth(pixel) : 0; depth > 0)
            return {column * depth / m_camera.fx, m_camera.height.value - belowHorizon * depth / m_camera.fy, depth};

        const float reach = m_camera.fy * m_camera.height.value;
        const float range = reach / std::max(belowHorizon, reach / furthestRange.value);
        return {column * range / m_camera.fx, 0, range};
    }

    Camera m_camera;
    cv::Mat1f m_depth;
};

} // namespace beliefnet
