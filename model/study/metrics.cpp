// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/metrics.h"

#include <cmath>
#include <numeric>

namespace beliefnet::study {
namespace {

/// One outcome's part in a metric that is a mean.
std::optional<double> partIn(Metric metric, const Outcome& outcome)
{
    using Part = std::optional<double>;
    const auto& report = outcome.prediction.report;
    switch (metric) {
    case Metric::Exact:
        return outcome.error() == 0;
    case Metric::Fuzzy:
        return std::abs(outcome.error()) <= 1;
    case Metric::Mae:
        return std::abs(outcome.error());
    case Metric::TooSafe:
        return outcome.error() <= -2;
    case Metric::LikelyHolds:
        return report ? Part(report->likely.contains(outcome.label)) : Part();
    case Metric::LikelySpan:
        return report ? Part(report->likely.highest.value() - report->likely.lowest.value() + 1) : Part();
    case Metric::Unfamiliar:
        return report ? Part(report->isUnfamiliar) : Part();
    case Metric::Readable:
        return report && report->isReadable ? Part(*report->isReadable) : Part();
    case Metric::CorrectionHolds:
        return outcome.correction ? Part(outcome.correction->holds) : Part();
    case Metric::OthersChange:
        return outcome.correction ? Part(outcome.correction->othersChanged) : Part();
    case Metric::CalibrationError:
        break;
    }
    return std::nullopt;
}

} // namespace

bool isPerCent(Metric metric)
{
    return metric != Metric::Mae && metric != Metric::CalibrationError && metric != Metric::LikelySpan;
}

std::optional<double> score(Metric metric, std::span<const Outcome> outcomes)
{
    double sum = 0;
    std::size_t count = 0;
    if (metric == Metric::CalibrationError) {
        for (const CalibrationBin& bin : calibrationBins(outcomes)) {
            sum += std::abs(bin.confidence - bin.accuracy) * static_cast<double>(bin.count);
            count += bin.count;
        }
    }
    for (const Outcome& outcome : outcomes) {
        if (const auto part = partIn(metric, outcome)) {
            sum += *part;
            ++count;
        }
    }
    if (count == 0)
        return std::nullopt;
    return (isPerCent(metric) ? 100 : 1) * sum / static_cast<double>(count);
}

std::optional<Spread> spreadOf(Metric metric, std::span<const Outcomes> repeats)
{
    std::vector<double> values;
    for (const Outcomes& outcomes : repeats) {
        if (const auto value = score(metric, outcomes))
            values.push_back(*value);
    }
    if (values.empty())
        return std::nullopt;
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return Spread{mean, std::sqrt(squares / std::max(1.0, count - 1))};
}

std::vector<CalibrationBin> calibrationBins(std::span<const Outcome> outcomes)
{
    std::vector<CalibrationBin> singles;
    for (const Outcome& outcome : outcomes) {
        if (outcome.prediction.report)
            singles.push_back({outcome.prediction.report->confidence, outcome.error() == 0 ? 1.0 : 0.0, 1});
    }
    std::ranges::stable_sort(singles, {}, &CalibrationBin::confidence);

    std::vector<CalibrationBin> bins(std::min<std::size_t>(10, singles.size()));
    for (std::size_t rank = 0; rank < singles.size(); ++rank) {
        CalibrationBin& bin = bins[rank * bins.size() / singles.size()];
        const auto count = static_cast<double>(++bin.count);
        bin.confidence += (singles[rank].confidence - bin.confidence) / count;
        bin.accuracy += (singles[rank].accuracy - bin.accuracy) / count;
    }
    return bins;
}

Confusion confusionOf(std::span<const Outcome> outcomes)
{
    Confusion cells;
    for (const Outcome& outcome : outcomes) {
        std::vector<std::size_t>& cell = cells[outcome.label.index()][outcome.prediction.level.index()];
        cell.insert(std::ranges::upper_bound(cell, outcome.example), outcome.example);
    }
    return cells;
}

} // namespace beliefnet::study
