// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/experiments.h"

namespace beliefnet::study {

/// A table made from one experiment. Several are views of the comparison.
enum class Report : std::uint8_t {
    Comparison,
    Grass,
    TrainingSize,
    ByClass,
    Confidence,
    Activations,
    UnseenClass,
    MaskOnly,
    Corrections,
};
inline constexpr Names<Report, 9> reportNames{
    {"comparison", "grass", "sizes", "classes", "confidence", "activations", "unseen", "mask-only", "corrections"}};

Experiment experimentFor(Report report);

/// The report's columns. The first three are always exact, fuzzy and mean error.
std::vector<Metric> metricsOf(Report report);

/// The report's rows, from the series of its experiment. None is empty.
std::vector<Series> rowsOf(Report report, const std::vector<Series>& found, std::span<const Example> examples);

/// How many regions a repeat scored, on average.
std::size_t regionCount(const Series& series);

} // namespace beliefnet::study
