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
    Position corner(Pixel pixel, float right, float down) const;

    Camera m_camera;
    cv::Mat1f m_depth;
};

} // namespace beliefnet
