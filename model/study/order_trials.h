// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/label_order.h"

/// Simulations of the two orders on labels that exist already.
namespace beliefnet::study {

struct OrderTrial {
    std::span<const Example> examples;
    /// They satisfy `canSplit`.
    Indices scored;
    const Knowledge& knowledge;
    TrainingOptions options;
    /// They have the seeds from 1 up.
    std::uint32_t repeats = 10;
};

/// The mean error on held-out frames, in levels, after that many labels in either order.
struct CurvePoint {
    std::size_t labels = 0;
    double randomError = 0;
    double informativeError = 0;
};

/// At twelve even steps up to `mostLabels`.
std::vector<CurvePoint> learningCurves(const OrderTrial& trial, std::size_t mostLabels);
/// How many labels in the informative order reach the last point's random error, by straight lines between the points.
std::optional<double> labelsToMatchRandom(const std::vector<CurvePoint>& curve);

/// Moves a twentieth of the labels by three levels. Returns the share of those, 0 to 1, in the top tenth of suspects.
double shiftedLabelsFound(const OrderTrial& trial);

} // namespace beliefnet::study
