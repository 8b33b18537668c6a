// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/report_charts.h"

#include "views/study/study_wording.h"

namespace beliefnet {
namespace {

constexpr qsizetype mostCharted = 9;

/// After Okabe and Ito's set for colour-blind eyes, and clear on both themes.
QColor systemColour(study::System system)
{
    constexpr std::array<QRgb, study::allSystems.size()> colours{0x8B93A1, 0xCC79A7, 0xB9A83A, 0x7CCBEF,
                                                                 0x1FA881, 0xE5802B, 0x2F7BEA};
    return colours.at(indexOf(system));
}

std::optional<ChartPoint> pointAt(double x, study::Metric metric, const study::Series& row)
{
    const auto spread = study::spreadOf(metric, row.repeats);
    return spread ? std::optional(ChartPoint{x, spread->mean, spread->deviation}) : std::nullopt;
}

/// Adds it to the series of that name, making that if need be.
void addPoint(QList<ChartSeries>& all, const QString& name, const QColor& colour,
              const std::optional<ChartPoint>& point)
{
    if (!point)
        return;
    const auto series = std::ranges::find(all, name, &ChartSeries::name);
    (series == all.end() ? all.emplace_back(ChartSeries{name, colour}) : *series).points.append(*point);
}

void addLoneBar(BarChart& chart, const QString& category, study::Metric metric, const study::Series& row)
{
    if (auto point = pointAt(static_cast<double>(chart.categories.size()), metric, row)) {
        point->text = metricNumber(metric, point->y);
        chart.categories.append(category);
        chart.series.append({{}, systemColour(row.system), {*point}});
    }
}

/// On two lines, so that a row of them fits.
QString folded(QString text)
{
    if (const qsizetype space = text.lastIndexOf(u' '); space > 0)
        text[space] = u'\n';
    return text;
}

BarChart barsByClass(study::Metric metric, const std::vector<study::Series>& rows, const Ontology& ontology)
{
    BarChart chart;
    std::vector<study::Subject> subjects;
    for (const study::Series& row : rows) {
        const auto position = std::ranges::find(subjects, row.subject) - subjects.begin();
        if (position == mostCharted)
            continue;
        if (position == std::ssize(subjects)) {
            const QString name = subjectName(row.subject, ontology);
            subjects.push_back(row.subject);
            chart.categories.append(folded(name.isEmpty() ? QObject::tr("All together") : name));
        }
        addPoint(chart.series, systemName(row.system), systemColour(row.system),
                 pointAt(static_cast<double>(position), metric, row));
    }
    return chart;
}

BarChart barsByActivation(study::Metric metric, const std::vector<study::Series>& rows)
{
    constexpr std::array<QRgb, activationNames.all.size()> colours{0xB5DDF5, 0x7CB8EF, 0x3F8BE6, 0x2758B8};
    BarChart chart;
    for (const study::Series& row : rows) {
        const auto [input, belief] = std::get<study::ActivationPair>(row.subject);
        if (belief == Activation{})
            chart.categories.append(activationName(input));
        addPoint(chart.series, QObject::tr("%1 beliefs").arg(activationName(belief)), colours.at(indexOf(belief)),
                 pointAt(static_cast<double>(indexOf(input)), metric, row));
    }
    return chart;
}

LineChart linesBySize(study::Metric metric, const std::vector<study::Series>& rows)
{
    LineChart chart{LineChart::Scale::Doubling};
    for (const study::Series& row : rows)
        addPoint(chart.series, systemName(row.system), systemColour(row.system),
                 pointAt(static_cast<double>(row.trainSize), metric, row));
    return chart;
}

LineChart calibrationLines(const std::vector<study::Series>& found)
{
    LineChart chart{LineChart::Scale::Agreement};
    for (const study::Series& series : found) {
        study::Outcomes pooled;
        for (const study::Outcomes& outcomes : series.repeats)
            pooled.insert(pooled.end(), outcomes.begin(), outcomes.end());
        for (const study::CalibrationBin& bin : study::calibrationBins(pooled))
            addPoint(chart.series, systemName(series.system), systemColour(series.system),
                     ChartPoint{100 * bin.confidence, 100 * bin.accuracy});
    }
    return chart;
}

} // namespace

bool chartsOneMetric(study::Report report)
{
    return report != study::Report::Confidence && report != study::Report::Corrections;
}

ChartData reportChart(study::Report report, study::Metric metric, const Findings& findings)
{
    const std::vector<study::Series> rows = findings.rows(report);
    BarChart bars;
    switch (report) {
    case study::Report::TrainingSize:
        return {QObject::tr("Labels learnt from"), metricName(metric), linesBySize(metric, rows)};
    case study::Report::Confidence:
        return {QObject::tr("Confidence (%)"), metricName(study::Metric::Exact), calibrationLines(findings.series)};
    case study::Report::ByClass:
    case study::Report::UnseenClass:
    case study::Report::MaskOnly:
        return {{}, metricName(metric), barsByClass(metric, rows, findings.knowledge->ontology)};
    case study::Report::Activations:
        return {QObject::tr("Activation of the inputs"), metricName(metric), barsByActivation(metric, rows)};
    case study::Report::Corrections:
        for (const study::Metric shown :
             {study::Metric::Exact, study::Metric::CorrectionHolds, study::Metric::OthersChange})
            addLoneBar(bars, shown == study::Metric::Exact ? QObject::tr("Right at first (%)") : metricName(shown),
                       shown, rows.front());
        return {{}, QObject::tr("Per cent"), bars};
    default:
        for (const study::Series& row : rows)
            addLoneBar(bars, systemName(row.system), metric, row);
        return {{}, metricName(metric), bars};
    }
}

ChartData confusionChart(const study::Confusion& confusion, std::optional<QPoint> selected)
{
    MatrixChart chart{{}, selected};
    for (const auto& cells : confusion) {
        QList<int>& counts = chart.counts.emplace_back();
        for (const auto& examples : cells)
            counts.append(static_cast<int>(examples.size()));
    }
    return {QObject::tr("Level given"), QObject::tr("Label"), chart};
}

} // namespace beliefnet
