// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/options.h"

#include <optional>
#include <span>
#include <vector>

namespace beliefnet::refined {

struct Cell {
    std::uint32_t row = 0;
    float value = 0;
};

double sumOfSquares(std::span<const Cell> cells);

/// One weight's column of a sparse matrix, and its penalties. An infinite `l1` keeps the weight at 0.
struct Column {
    std::span<const Cell> cells;
    double l1 = 0;
    /// Above 0.
    double l2 = 1;
    bool mayBeNegative = true;
};

inline constexpr int mostSweeps = 300;
inline constexpr int sweepsPerReport = 10;

struct DescentOptions {
    std::uint32_t seed = 1;
    /// It ends when a sweep over every column moves no weight this far.
    double tolerance = 1e-3;
    /// Called every `sweepsPerReport` sweeps and after the last, with the residuals up to date. May be empty.
    std::function<Proceed()> report;
};

/// Minimises `|residuals|² / 2 + Σ (l1 |w| + l2 w² / 2)` by coordinate descent from zero. `residuals` holds the targets
/// on entry, and what the weights leave of them on return. Empty if cancelled.
std::optional<std::vector<double>> fitElasticNet(std::span<const Column> columns, std::span<double> residuals,
                                                 const DescentOptions& options);

} // namespace beliefnet::refined
