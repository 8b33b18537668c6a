// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/elastic_net.h"

#include "model/engine/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace beliefnet::refined {
namespace {

/// Four running sums, so that each addition need not wait for the last.
double correlation(std::span<const Cell> cells, std::span<const double> residuals)
{
    const auto product = [&](std::size_t index) { return cells[index].value * residuals[cells[index].row]; };
    std::array<double, 4> sums{};
    std::size_t index = 0;
    for (; index + 4 <= cells.size(); index += 4) {
        sums[0] += product(index);
        sums[1] += product(index + 1);
        sums[2] += product(index + 2);
        sums[3] += product(index + 3);
    }
    for (; index < cells.size(); ++index)
        sums[0] += product(index);
    return sums[0] + sums[1] + sums[2] + sums[3];
}

/// Moves one weight to its best value given the others, and returns how far.
double descend(const Column& column, double squares, double& weight, std::span<double> residuals)
{
    const double pull = squares * weight + correlation(column.cells, residuals);
    const bool isKept = (column.mayBeNegative ? std::abs(pull) : pull) > column.l1;
    const double best = isKept ? (pull - std::copysign(column.l1, pull)) / (squares + column.l2) : 0;
    const double change = best - std::exchange(weight, best);
    if (change != 0) {
        for (const Cell& cell : column.cells)
            residuals[cell.row] -= change * cell.value;
    }
    return std::abs(change);
}

/// Carries the weights on in the direction of the last sweep (Nesterov), which saves two sweeps in three: the columns
/// of nested layers are so alike that plain descent crawls. It starts afresh whenever the objective rises.
class Momentum
{
public:
    Momentum(std::span<const double> weights, std::span<const double> residuals)
        : m_weights(weights.begin(), weights.end()), m_residuals(residuals.begin(), residuals.end()),
          m_largestShare(1 - 1 / std::sqrt(std::sqrt(static_cast<double>(residuals.size()))))
    {
    }

    void carryOn(std::span<const Column> columns, std::span<double> weights, std::span<double> residuals)
    {
        double objective = std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0) / 2;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (const double size = std::abs(weights[index]); size > 0)
                objective += size * (columns[index].l1 + size * columns[index].l2 / 2);
        }
        m_age = objective > std::exchange(m_objective, objective) ? 0 : m_age + 1;
        const double share = std::min(m_largestShare, m_age / (m_age + 3.0));
        for (const auto& [now, before] :
             {std::pair(weights, std::span(m_weights)), std::pair(residuals, std::span(m_residuals))}) {
            for (std::size_t index = 0; index < now.size(); ++index) {
                const double step = now[index] - before[index];
                before[index] = now[index];
                now[index] += share * step;
            }
        }
    }

private:
    /// As the last sweep left them.
    std::vector<double> m_weights;
    std::vector<double> m_residuals;
    double m_objective = -std::numeric_limits<double>::infinity();
    double m_largestShare;
    int m_age = 0;
};

} // namespace

double sumOfSquares(std::span<const Cell> cells)
{
    double sum = 0;
    for (const Cell& cell : cells)
        sum += double{cell.value} * cell.value;
    return sum;
}

std::optional<std::vector<double>> fitElasticNet(std::span<const Column> columns, std::span<double> residuals,
                                                 const DescentOptions& options)
{
    std::vector<double> squares;
    for (const Column& column : columns)
        squares.push_back(sumOfSquares(column.cells));

    std::vector<double> weights(columns.size());
    std::vector<std::size_t> order;
    Random random(options.seed);
    Momentum momentum(weights, residuals);
    bool isFull = true;
    for (int sweep = 1;; ++sweep) {
        // Most weights stay at 0, so most sweeps leave those out.
        order.clear();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (isFull || weights[index] != 0)
                order.push_back(index);
        }
        random.shuffle(order);
        double largest = 0;
        for (const std::size_t index : order)
            largest = std::max(largest, descend(columns[index], squares[index], weights[index], residuals));

        const bool isSettled = largest < options.tolerance;
        const bool isDone = isFull && isSettled;
        const bool isReportDue = sweep % sweepsPerReport == 0;
        if ((isDone || isReportDue) && options.report && options.report() == Proceed::Cancel)
            return std::nullopt;
        if (isDone || sweep == mostSweeps)
            break;
        if (!isSettled)
            momentum.carryOn(columns, weights, residuals);
        isFull = isSettled || isReportDue;
    }
    return weights;
}

} // namespace beliefnet::refined
