// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/smoothing.h"

#include "model/route/footing.h"

namespace beliefnet {
namespace {

/// How far a stage's point may move sideways, in metres.
struct Leeway {
    float left = 2 * GroundGrid::cellSize;
    float right = 2 * GroundGrid::cellSize;
};

/// Moving a step's ends by less than its spare clearance cannot break a promise. Nor may it put a wheel on worse
/// ground.
Leeway leewayOfStep(const GroundGrid& grid, Cell from, Cell to)
{
    Leeway leeway;
    const GroundPoint step = grid.centreOf(to) - grid.centreOf(from);
    const auto worstAt = [&](GroundPoint position) {
        const auto [left, right] = placesUnderWheels(grid, position, step);
        return std::max(severityOf(left), severityOf(right));
    };
    const int count = std::max(to.y - from.y, std::abs(to.x - from.x));
    for (int index = 0; index <= count; ++index) {
        const GroundPoint position = grid.centreOf(from) + step * static_cast<float>(index) / static_cast<float>(count);
        const Cell cell = grid.cellAt(position);
        const float spare = std::max(0.0F, std::min(grid.clearance()(cell) - neededClearance(grid.vehicle()),
                                                    grid.standOffClearance()(cell) - neededStandOff(grid.vehicle())));
        const int worst = worstAt(position);
        for (const auto& [room, side] : {std::pair(&leeway.left, -1.0F), std::pair(&leeway.right, 1.0F)}) {
            *room = std::min(*room, spare);
            while (*room > 0 && worstAt(position + GroundPoint(side * (*room + GroundGrid::cellSize), 0)) > worst)
                *room = std::max(0.0F, *room - GroundGrid::cellSize);
        }
    }
    return leeway;
}

/// Lowers the sum of squared bends one point at a time, within each point's leeway and the sharpest bend allowed.
/// The first point is the vehicle's heading, the second its place, and the last stays too.
void relax(std::vector<GroundPoint>& points, const std::vector<Leeway>& stepLeeways)
{
    constexpr int rounds = 60;
    constexpr float sharpest = GroundGrid::cellSize;
    const std::vector<GroundPoint> original = points;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 2; index + 1 < points.size(); ++index) {
            const Leeway& before = stepLeeways[index - 2];
            const Leeway& after = stepLeeways[index - 1];
            const float moved = points[index].x - original[index].x;
            float least = -std::min(before.left, after.left) - moved;
            float most = std::min(before.right, after.right) - moved;
            float slope = 0;
            float stiffness = 0;
            for (std::size_t at = index - 1; at <= index + 1 && at + 1 < points.size(); ++at) {
                const float bend = points[at - 1].x - 2 * points[at].x + points[at + 1].x;
                const float effect = at == index ? -2 : 1;
                slope += effect * bend;
                stiffness += effect * effect;
                least = std::max(least, -bend / effect - sharpest / std::abs(effect));
                most = std::min(most, -bend / effect + sharpest / std::abs(effect));
            }
            if (least < most)
                points[index].x += std::clamp(-slope / stiffness, least, most);
        }
    }
}

} // namespace

std::vector<GroundPoint> smoothPath(const GroundGrid& grid, std::span<const Cell> cells)
{
    if (cells.size() < 2)
        return {GroundPoint()};
    std::vector<GroundPoint> controls{grid.centreOf(cells[0] - Cell(0, cells[1].y - cells[0].y))};
    std::vector<Leeway> leeways;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        controls.push_back(grid.centreOf(cells[index]));
        if (index > 0)
            leeways.push_back(leewayOfStep(grid, cells[index - 1], cells[index]));
    }
    relax(controls, leeways);
    controls.push_back(2 * controls.back() - controls[controls.size() - 2]);

    // A quadratic B-spline, sampled on every row: each control point rounds the corner between two steps.
    std::vector<GroundPoint> points;
    const int rowsPerStage = cells[1].y - cells[0].y;
    for (int row = 0; row <= cells.back().y; ++row) {
        const float stages = static_cast<float>(row - cells[0].y) / static_cast<float>(rowsPerStage) + 1.5F;
        float x = 0;
        if (stages >= 1) {
            const auto index = static_cast<std::size_t>(stages);
            const float t = stages - static_cast<float>(index);
            x = (controls[index - 1].x * (1 - t) * (1 - t) + controls[index + 1].x * t * t) / 2 +
                controls[index].x * (0.5F + t * (1 - t));
        }
        points.emplace_back(x, grid.centreOf({0, row}).y);
    }
    return points;
}

Route routeAlong(const GroundGrid& grid, std::vector<GroundPoint> points)
{
    Route route{.points = std::move(points)};
    route.legs = legsAlong(grid, route.points);
    return route.worstLevel() ? route : Route();
}

} // namespace beliefnet
