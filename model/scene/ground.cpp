// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/ground.h"

namespace beliefnet {
namespace {

/// The first row in which low ground fills 1/64 of the picture's middle half. Scrub and banks stand above the horizon.
std::optional<int> topOfGround(const Frame& frame, const Ontology& ontology)
{
    constexpr Level roughestLowGround{6};
    std::array<int, 256> isLowGround{};
    for (std::size_t source = 0; source < frame.legend.size(); ++source) {
        const ClassId id = frame.legend[source];
        isLowGround[source] = ontology.role(id) == Role::Surface && ontology.baseline(id) <= roughestLowGround ? 1 : 0;
    }
    for (int y = 0; y < frame.mask.rows; ++y) {
        int count = 0;
        for (int x = frame.mask.cols / 4; x < frame.mask.cols * 3 / 4; ++x)
            count += isLowGround[frame.mask(y, x)];
        if (count * 128 >= frame.mask.cols)
            return y;
    }
    return std::nullopt;
}

} // namespace

Ground::Ground(const Frame& frame, const Ontology& ontology) : m_camera(frame.camera), m_depth(frame.depth)
{
    if (m_camera.calibrated)
        return;
    // Ground is seen up to about 8 px below the horizon. A single frame's estimate can be wild, so it only nudges.
    if (const auto top = topOfGround(frame, ontology)) {
        const float scale = m_camera.fy / 512;
        m_camera.horizonRow = std::clamp(static_cast<float>(*top) - 8 * scale, m_camera.horizonRow - 40 * scale,
                                         m_camera.horizonRow + 15 * scale);
    }
}

Extent Ground::extent(int y, int begin, int end) const
{
    const Position topLeft = corner({begin, y}, 0, 0);
    const Position topRight = corner({end - 1, y}, 1, 0);
    const Position bottomLeft = corner({begin, y}, 0, 1);
    const Position bottomRight = corner({end - 1, y}, 1, 1);
    return {topLeft.cwiseMin(topRight).cwiseMin(bottomLeft.cwiseMin(bottomRight)),
            topLeft.cwiseMax(topRight).cwiseMax(bottomLeft.cwiseMax(bottomRight))};
}

float Ground::pixelArea(int y) const
{
    const float belowHorizon = static_cast<float>(y) + 0.5F - m_camera.horizonRow;
    if (belowHorizon <= 0)
        return std::numeric_limits<float>::infinity();
    const float range = m_camera.fy * m_camera.height.value / belowHorizon;
    return range / m_camera.fx * range / belowHorizon;
}

} // namespace beliefnet
