// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/lattice.h"

#include "model/route/footing.h"

namespace beliefnet {
namespace {

constexpr float unreachable = std::numeric_limits<float>::infinity();

/// A change of shift by one cell bends the curve by `cellSize / stage²`.
int rowsPerStageFor(const Vehicle& vehicle)
{
    return cvCeil(std::sqrt(vehicle.turningRadius.value / GroundGrid::cellSize) - 0.001F);
}

/// The first corner is rounded from half a stage before it, which must not be behind the camera.
int firstRowFor(std::optional<int> alignedRow, int rowsPerStage)
{
    const int earliest = (rowsPerStage + 1) / 2;
    return earliest + std::max(alignedRow.value_or(0) - earliest, 0) % rowsPerStage;
}

Cell nearestCell(cv::Point2f offset)
{
    // Halves go away from zero, so that left and right are treated alike.
    return {static_cast<int>(std::lround(offset.x)), static_cast<int>(std::lround(offset.y))};
}

} // namespace

Lattice::Lattice(const GroundGrid& grid, CostMaps costs, float steeringCost, std::optional<int> alignedRow)
    : m_costs(std::move(costs)), m_steeringCost(steeringCost), m_rowsPerStage(rowsPerStageFor(grid.vehicle())),
      m_start(grid.cellAt({}).x, firstRowFor(alignedRow, m_rowsPerStage))
{
    const float toWheel = wheelOffset(grid.vehicle()) / GroundGrid::cellSize;
    for (int shift = -largestShift(); shift <= largestShift(); ++shift) {
        const cv::Point2f step(Cell(shift, m_rowsPerStage));
        const int count = std::max(m_rowsPerStage, std::abs(shift));
        auto& samples = m_samples.emplace_back();
        for (int index = 1; index <= count; ++index) {
            const cv::Point2f middle = step * static_cast<float>(index) / static_cast<float>(count);
            const cv::Point2f across = rightOf(step) * toWheel;
            samples.push_back({nearestCell(middle), nearestCell(middle - across), nearestCell(middle + across)});
        }
    }
    const int side = cvCeil(toWheel) + largestShift() + 1;
    m_bounds = {side, 0, grid.size().width - 2 * side, grid.size().height - cvCeil(toWheel) - m_rowsPerStage - 1};
}

Eigen::ArrayXf Lattice::stepCosts(Cell from, int count, int shift) const
{
    const auto at = [&](const cv::Mat1f& map, Cell offset) {
        // While turning at the start, a wheel may be behind the first row.
        return Eigen::Map<const Eigen::ArrayXf>(&map(std::max(from.y + offset.y, 0), from.x + offset.x), count);
    };
    const int heading = shift + largestShift();
    const auto& samples = m_samples[static_cast<std::size_t>(heading)];
    Eigen::ArrayXf sum = Eigen::ArrayXf::Zero(count);
    for (const Sample& sample : samples) {
        sum += at(m_costs.body, sample.middle) +
               at(m_costs.wheel, sample.leftWheel).max(at(m_costs.wheel, sample.rightWheel));
    }
    sum *= static_cast<float>(std::hypot(shift, m_rowsPerStage)) * GroundGrid::cellSize /
           static_cast<float>(samples.size());

    if (m_waypoint && from.y < m_waypoint->y && m_waypoint->y <= from.y + m_rowsPerStage) {
        const int drift = cvRound(static_cast<double>(shift * (m_waypoint->y - from.y)) / m_rowsPerStage);
        for (int index = 0; index < count; ++index) {
            if (std::abs(from.x + index + drift - m_waypoint->x) > 1)
                sum[index] = unreachable;
        }
    }
    return sum;
}

float Lattice::stepCost(Cell from, int shift) const
{
    return m_bounds.contains(from) && std::abs(shift) <= largestShift() ? stepCosts(from, 1, shift)[0] : unreachable;
}

Eigen::ArrayXXf Lattice::advance(const Eigen::ArrayXXf& costs, int row, cv::Range columns) const
{
    Eigen::ArrayXXf next = Eigen::ArrayXXf::Constant(costs.rows(), costs.cols(), unreachable);
    const auto before = [&](Eigen::Index heading) {
        return costs.col(std::clamp<Eigen::Index>(heading, 0, costs.cols() - 1)).segment(columns.start, columns.size());
    };
    for (int heading = 0; heading < costs.cols(); ++heading) {
        const int shift = heading - largestShift();
        next.col(heading).segment(columns.start + shift, columns.size()) =
            before(heading).min(before(heading - 1).min(before(heading + 1)) + m_steeringCost) +
            stepCosts({columns.start, row}, columns.size(), shift);
    }
    return next;
}

/// Returns the columns from which the sweep can go on.
cv::Range Lattice::noteArrivals(const Eigen::ArrayXXf& costs, int row)
{
    cv::Range columns(m_bounds.br().x, m_bounds.x);
    const Eigen::ArrayXf lowest = costs.rowwise().minCoeff();
    for (int column = m_bounds.x; column < m_bounds.br().x; ++column) {
        if (lowest[column] == unreachable)
            continue;
        int heading = 0;
        while (costs(column, heading) != lowest[column])
            ++heading;
        m_arrivals.push_back({{column, row}, heading - largestShift(), lowest[column]});
        columns = {std::min(columns.start, column), column + 1};
    }
    return columns;
}

void Lattice::sweep(int lastRow)
{
    m_arrivals.clear();
    m_stages.assign(1, Eigen::ArrayXXf::Constant(m_costs.body.cols, 2 * largestShift() + 1, unreachable));
    if (!cv::checkRange(m_costs.body(cv::Rect(m_start.x, 0, 1, m_start.y + 1))))
        return;
    m_stages.back()(m_start.x, largestShift()) = 0;
    for (int row = m_start.y;; row += m_rowsPerStage) {
        const cv::Range columns = noteArrivals(m_stages.back(), row);
        if (columns.size() <= 0 || row >= std::min(lastRow, m_bounds.height))
            return;
        m_stages.push_back(advance(m_stages.back(), row, columns));
    }
}

LatticePath Lattice::pathTo(const Arrival& arrival) const
{
    LatticePath path{{arrival.cell}, arrival.cost};
    int heading = arrival.shift + largestShift();
    for (auto stage = static_cast<std::size_t>((arrival.cell.y - m_start.y) / m_rowsPerStage); stage-- > 0;) {
        const Cell from = path.cells.back() - Cell(heading - largestShift(), m_rowsPerStage);
        const auto costs = m_stages[stage].row(from.x);
        float lowest = costs[heading];
        for (const int earlier : {heading - 1, heading + 1}) {
            if (earlier >= 0 && earlier < costs.size() && costs[earlier] + m_steeringCost < lowest) {
                lowest = costs[earlier] + m_steeringCost;
                heading = earlier;
            }
        }
        path.cells.push_back(from);
    }
    std::ranges::reverse(path.cells);
    return path;
}

} // namespace beliefnet
