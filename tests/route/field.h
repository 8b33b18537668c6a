// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/planner.h"
#include "tests/route/inspector.h"

namespace beliefnet::test {

/// A scene that is laid out in metres and seen by a calibrated camera. Every class is at its baseline level.
class Field
{
public:
    /// All ground is of this class, under a sky.
    explicit Field(const std::string& ground, const Camera& camera = usualCamera);

    /// 512 x 272 pixels and 90 degrees wide, with ground from 2.2 m on.
    static constexpr Camera usualCamera{256, 256, 256, 136, {1.5F}, 100, 260, true};

    /// Covers a rectangle of the ground: `x` to the right, `y` ahead.
    Field& lay(const std::string& name, const cv::Rect2f& area);
    /// Stands something on the ground, facing the camera.
    Field& stand(const std::string& name, GroundPoint foot, float width, float height);
    Field& paint(const std::string& name, const cv::Rect& pixels);

    /// Call these when the layout is complete. The inspector refers to the field.
    GroundGrid grid(const Vehicle& vehicle = {});
    Inspector inspector();

private:
    SourceClass sourceClassOf(const std::string& name);
    const Segmentation& segmentation();

    Frame m_frame;
    std::optional<Segmentation> m_segmentation;
};

/// A 3 m gravel track straight ahead, between verges of this class.
Field trackBetween(const std::string& verge);

} // namespace beliefnet::test
