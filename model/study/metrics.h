// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"
#include "model/terrain/names.h"

#include <span>
#include <vector>

namespace beliefnet::study {

/// What BeliefNet says besides the level.
struct SelfReport {
    double confidence = 0;
    LevelRange likely;
    bool isUnfamiliar = false;
    /// Whether the starting level and the five things that count most give the level. Empty if the recipe's
    /// contributions are not in levels.
    std::optional<bool> isReadable;
};

struct Prediction {
    Level level;
    std::optional<SelfReport> report;
};

/// What retraining with one wrong level corrected did.
struct CorrectionEffect {
    bool holds = false;
    /// The share of the scored regions in other frames whose level changed, 0 to 1.
    double othersChanged = 0;
};

/// One hidden label, and what a system made of it.
struct Outcome {
    std::size_t example = 0;
    Level label;
    Prediction prediction;
    std::optional<CorrectionEffect> correction;

    /// Negative if the ground was rated safer than its label.
    int error() const { return prediction.level.value() - label.value(); }
};
using Outcomes = std::vector<Outcome>;

enum class Metric : std::uint8_t {
    Exact,
    Fuzzy,   ///< within one level
    Mae,     ///< the mean error, in levels
    TooSafe, ///< two or more levels below the label
    CalibrationError,
    LikelyHolds,
    LikelySpan, ///< how many levels the likely range has
    Unfamiliar,
    Readable,
    CorrectionHolds,
    OthersChange,
};
inline constexpr Names<Metric, 11> metricNames{{"exact", "fuzzy", "mae", "too_safe", "calibration_error",
                                                "likely_holds", "likely_span", "unfamiliar", "readable",
                                                "correction_holds", "others_change"}};

bool isPerCent(Metric metric);
/// Empty if no outcome has what the metric needs.
std::optional<double> score(Metric metric, std::span<const Outcome> outcomes);

struct Spread {
    double mean = 0;
    /// The sample standard deviation; 0 for one value.
    double deviation = 0;
};
/// Over the repeats that have a score.
std::optional<Spread> spreadOf(Metric metric, std::span<const Outcomes> repeats);

/// Both from 0 to 1.
struct CalibrationBin {
    double confidence = 0;
    double accuracy = 0;
    std::size_t count = 0;
};
/// Ten bins of equal count by rising confidence, or fewer if there are fewer outcomes with a confidence.
std::vector<CalibrationBin> calibrationBins(std::span<const Outcome> outcomes);

/// The examples in each cell, in order, by label and then by predicted level.
using Confusion = std::array<std::array<std::vector<std::size_t>, Level::count>, Level::count>;
Confusion confusionOf(std::span<const Outcome> outcomes);

} // namespace beliefnet::study
