// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/elastic_net.h"

#include "model/engine/random.h"

#include <algorithm>
#include <array>
#include <cmath>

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
    bool isFull = true;
    for (int sweep = 1; sweep <= mostSweeps; ++sweep) {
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
        if (isDone)
            break;
        isFull = isSettled || isReportDue;
    }
    return weights;
}

} // namespace beliefnet::refined
