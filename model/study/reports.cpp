// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/reports.h"

namespace beliefnet::study {
namespace {

Series partOf(Series series, Subject subject, const std::function<bool(const Outcome&)>& belongs)
{
    series.subject = subject;
    for (Outcomes& outcomes : series.repeats)
        std::erase_if(outcomes, std::not_fn(belongs));
    return series;
}

std::vector<Series> rowsByClass(const std::vector<Series>& found, std::span<const Example> examples)
{
    std::vector<Series> rows;
    for (const Series& series : found) {
        Indices scored;
        for (const Outcomes& outcomes : series.repeats)
            std::ranges::transform(outcomes, std::back_inserter(scored), &Outcome::example);
        for (const ClassId id : commonestClasses(examples, scored, scored.size()))
            rows.push_back(partOf(series, id, [&](const Outcome& outcome) {
                return examples[outcome.example].sample.context.target == id;
            }));
    }
    return rows;
}

std::vector<Series> rowsByFamiliarity(const std::vector<Series>& found)
{
    std::vector<Series> rows;
    for (const Series& series : found) {
        const auto unfamiliar = spreadOf(Metric::Unfamiliar, series.repeats);
        if (!unfamiliar)
            continue;
        rows.push_back(series);
        if (unfamiliar->mean == 0)
            continue;
        for (const Familiarity part : {Familiarity::Familiar, Familiarity::Unfamiliar}) {
            rows.push_back(partOf(series, part, [&](const Outcome& outcome) {
                const auto& report = outcome.prediction.report;
                return report && report->isUnfamiliar == (part == Familiarity::Unfamiliar);
            }));
        }
    }
    return rows;
}

/// Each system's classes pooled, then all that was found.
std::vector<Series> withPooledRows(const std::vector<Series>& found)
{
    std::vector<Series> rows;
    for (const Series& series : found) {
        if (rows.empty() || rows.back().system != series.system)
            rows.push_back({series.system, {}, 0, std::vector<Outcomes>(series.repeats.size())});
        rows.back().trainSize += series.trainSize;
        for (std::size_t repeat = 0; repeat < series.repeats.size(); ++repeat)
            std::ranges::copy(series.repeats[repeat], std::back_inserter(rows.back().repeats[repeat]));
    }
    for (Series& row : rows)
        row.trainSize /= found.size() / rows.size();
    rows.insert(rows.end(), found.begin(), found.end());
    return rows;
}

} // namespace

Experiment experimentFor(Report report)
{
    switch (report) {
    case Report::Grass:
        return Experiment::Grass;
    case Report::TrainingSize:
        return Experiment::TrainingSize;
    case Report::Activations:
        return Experiment::Activations;
    case Report::UnseenClass:
        return Experiment::UnseenClass;
    case Report::MaskOnly:
        return Experiment::MaskOnly;
    case Report::Corrections:
        return Experiment::Corrections;
    default:
        return Experiment::Comparison;
    }
}

std::vector<Metric> metricsOf(Report report)
{
    using enum Metric;
    if (report == Report::Confidence)
        return {Exact, Fuzzy, Mae, CalibrationError, LikelyHolds, LikelySpan, Readable};
    if (report == Report::Corrections)
        return {Exact, Fuzzy, Mae, CorrectionHolds, OthersChange};
    return {Exact, Fuzzy, Mae, TooSafe};
}

std::vector<Series> rowsOf(Report report, const std::vector<Series>& found, std::span<const Example> examples)
{
    std::vector<Series> rows = found;
    if (report == Report::ByClass)
        rows = rowsByClass(found, examples);
    else if (report == Report::MaskOnly)
        std::ranges::move(rowsByClass(found, examples), std::back_inserter(rows));
    else if (report == Report::Confidence)
        rows = rowsByFamiliarity(found);
    else if (report == Report::UnseenClass)
        rows = withPooledRows(found);
    std::erase_if(rows, [](const Series& row) { return regionCount(row) == 0; });
    return rows;
}

std::size_t regionCount(const Series& series)
{
    std::size_t count = 0;
    for (const Outcomes& outcomes : series.repeats)
        count += outcomes.size();
    return count == 0 ? 0 : std::max<std::size_t>(1, (count + series.repeats.size() / 2) / series.repeats.size());
}

} // namespace beliefnet::study
