// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/report_table.h"

#include "views/study/study_wording.h"

#include <QHeaderView>

namespace beliefnet {
namespace {

/// The name and the number of regions.
constexpr int leadingColumns = 2;
constexpr Qt::Alignment figureAlignment = Qt::AlignRight | Qt::AlignVCenter;

QTableWidgetItem* tableCell(const QString& text, Qt::Alignment alignment)
{
    auto* item = new QTableWidgetItem(text);
    item->setTextAlignment(alignment);
    return item;
}

} // namespace

ReportTable::ReportTable()
{
    setObjectName("reportTable");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(26);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setFixedHeight(40);
}

QSize ReportTable::sizeHint() const
{
    constexpr int mostRows = 7;
    return {0, horizontalHeader()->height() + std::min(rowCount(), mostRows) * verticalHeader()->defaultSectionSize()};
}

void ReportTable::setReport(study::Report report, study::Metric metric, const Findings& findings)
{
    using enum study::Report;
    setRowCount(0);
    if (report == TrainingSize || report == ByClass || report == UnseenClass || report == MaskOnly)
        showSystems(report, metric, findings);
    else
        showMetrics(report, findings);
    updateGeometry();
}

void ReportTable::showMetrics(study::Report report, const Findings& findings)
{
    const std::vector<study::Metric> metrics = study::metricsOf(report);
    QStringList names{report == study::Report::Activations ? tr("Functions") : tr("System"), tr("Regions")};
    std::ranges::transform(metrics, std::back_inserter(names), metricName);
    setColumns(names);
    for (const study::Series& series : findings.rows(report)) {
        QStringList name{report == study::Report::Activations ? QString() : systemName(series.system),
                         subjectName(series.subject, findings.knowledge->ontology)};
        name.removeAll(QString());
        appendRow(name.join(", "), study::regionCount(series));
        for (int column = leadingColumns; const study::Metric metric : metrics)
            setFigure(rowCount() - 1, column++, metric, series);
    }
}

void ReportTable::showSystems(study::Report report, study::Metric metric, const Findings& findings)
{
    const bool isBySize = report == study::Report::TrainingSize;
    const std::vector<study::System>& systems = findings.plan.systems;
    QStringList names{isBySize ? tr("Learnt from") : tr("Class"), tr("Regions")};
    std::ranges::transform(systems, std::back_inserter(names), systemName);
    setColumns(names);
    std::vector<std::pair<study::Subject, std::size_t>> keys;
    for (const study::Series& series : findings.rows(report)) {
        const std::pair key(series.subject, series.trainSize);
        const auto row = static_cast<int>(std::ranges::find(keys, key) - keys.begin());
        if (row == rowCount()) {
            keys.push_back(key);
            const QString name = isBySize ? tr("%Ln label(s)", nullptr, static_cast<int>(series.trainSize))
                                          : subjectName(series.subject, findings.knowledge->ontology);
            appendRow(name.isEmpty() ? tr("All together") : name, study::regionCount(series));
        }
        setFigure(row, leadingColumns + static_cast<int>(std::ranges::find(systems, series.system) - systems.begin()),
                  metric, series);
    }
}

void ReportTable::setColumns(const QStringList& names)
{
    setColumnCount(static_cast<int>(names.size()));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, tableCell(names[column], (column == 0 ? Qt::AlignLeft : Qt::AlignRight) |
                                                                     Qt::AlignBottom |
                                                                     Qt::Alignment::fromInt(Qt::TextWordWrap)));
        horizontalHeader()->setSectionResizeMode(column, column < leadingColumns ? QHeaderView::ResizeToContents
                                                                                 : QHeaderView::Stretch);
    }
}

void ReportTable::appendRow(const QString& name, std::size_t regions)
{
    insertRow(rowCount());
    setItem(rowCount() - 1, 0, tableCell(name, Qt::AlignLeft | Qt::AlignVCenter));
    setItem(rowCount() - 1, 1, tableCell(locale().toString(qulonglong{regions}), figureAlignment));
}

void ReportTable::setFigure(int row, int column, study::Metric metric, const study::Series& series)
{
    const auto spread = study::spreadOf(metric, series.repeats);
    QString text = spread ? metricNumber(metric, spread->mean) : "–";
    if (spread && series.repeats.size() > 1)
        text += " ± " + metricNumber(metric, spread->deviation);
    setItem(row, column, tableCell(text, figureAlignment));
}

} // namespace beliefnet
