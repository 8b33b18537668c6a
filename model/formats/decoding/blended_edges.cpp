// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/blended_edges.h"

#include <QSet>

namespace beliefnet {
namespace {

/// Follows lines across a mask, and looks at what lies between one solid stretch and the next.
class EdgeSurvey
{
public:
    explicit EdgeSurvey(const Raster& raster) : m_raster(raster) {}

    void follow(cv::Point start, cv::Point step, int length)
    {
        constexpr int shortestSolid = 4;
        std::optional<Raster::Code> solid;
        m_between.clear();
        for (int begin = 0, end = 0; begin < length; begin = end) {
            const Raster::Code code = m_raster.at(start + step * begin);
            while (end < length && m_raster.at(start + step * end) == code)
                ++end;
            if (end - begin < shortestSolid) {
                m_between.push_back(code);
                continue;
            }
            if (solid)
                noteEdge(*solid, code);
            solid = code;
            m_between.clear();
        }
    }

    int edges = 0;
    int blendedEdges = 0;
    QSet<Raster::Code> blends;

private:
    cv::Vec3i shadeOf(Raster::Code code) const
    {
        if (m_raster.kind() == Raster::Kind::Grey)
            return {static_cast<int>(code), 0, 0};
        const QRgb colour = m_raster.colourOf(code).value_or(0);
        return {qRed(colour), qGreen(colour), qBlue(colour)};
    }

    void noteEdge(Raster::Code before, Raster::Code after)
    {
        const cv::Vec3i from = shadeOf(before);
        const cv::Vec3i to = shadeOf(after);
        // Values that are next to each other have nothing between them.
        if (cv::norm(to - from, cv::NORM_INF) < 2)
            return;
        ++edges;
        const auto isBlend = [&](Raster::Code code) {
            const cv::Vec3d whole = to - from;
            const cv::Vec3d part = shadeOf(code) - from;
            const double share = part.dot(whole) / whole.dot(whole);
            return share > 0 && share < 1 && cv::norm(part - share * whole) < 0.15 * cv::norm(whole);
        };
        if (const auto blend = std::ranges::find_if(m_between, isBlend); blend != m_between.end()) {
            ++blendedEdges;
            blends.insert(*blend);
        }
    }

    const Raster& m_raster;
    std::vector<Raster::Code> m_between;
};

} // namespace

bool hasBlendedEdges(const Raster& raster, const std::function<bool(Raster::Code)>& isInLegend)
{
    constexpr int linesEachWay = 48;
    const cv::Size size = raster.size();
    EdgeSurvey survey(raster);
    for (int y = 0; y < size.height; y += 1 + size.height / linesEachWay)
        survey.follow({0, y}, {1, 0}, size.width);
    for (int x = 0; x < size.width; x += 1 + size.width / linesEachWay)
        survey.follow({x, 0}, {0, 1}, size.height);
    // One thin class between two others, such as a kerb, is no blend.
    return survey.blendedEdges >= 8 && survey.blendedEdges * 4 >= survey.edges &&
           (survey.blends.size() > 1 || !isInLegend(*survey.blends.begin()));
}

} // namespace beliefnet
