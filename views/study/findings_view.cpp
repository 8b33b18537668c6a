// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/findings_view.h"

#include "model/formats/files.h"
#include "views/common/controls.h"
#include "views/common/file_choice.h"
#include "views/study/chart.h"
#include "views/study/confusion_list.h"
#include "views/study/report_charts.h"
#include "views/study/report_table.h"

#include <QComboBox>
#include <QFileInfo>

namespace beliefnet {

FindingsView::FindingsView(Workbench& bench)
    : m_metric(new QComboBox), m_system(new QComboBox), m_facts(makeLabel({}, "dim")), m_chart(new Chart),
      m_table(new ReportTable), m_regions(new ConfusionList(bench))
{
    for (const study::Metric metric : study::metricsOf(study::Report::Comparison))
        m_metric->addItem(metricName(metric), QVariant::fromValue(metric));
    for (const study::System system : study::allSystems)
        m_system->addItem(systemName(system));
    m_system->setCurrentIndex(static_cast<int>(study::System::Refined));
    m_metric->setObjectName("studyMetric");
    m_metric->setAccessibleName(tr("Figure to chart"));
    m_system->setObjectName("studySystem");
    m_system->setAccessibleName(tr("System"));
    m_chart->setObjectName("studyChart");

    QPushButton* exportButton = makeButton(tr("Export…"), "exportFindings");
    QHBoxLayout* middle = row({m_chart, m_regions}, 16);
    QVBoxLayout* content = column({row({m_metric, m_system, m_facts, Stretch(), exportButton}, 12), middle, m_table});
    content->setStretch(1, 1);
    setLayout(content);

    connect(m_metric, &QComboBox::currentIndexChanged, this, &FindingsView::redraw);
    connect(m_system, &QComboBox::currentIndexChanged, this, [this] {
        m_cell.reset();
        redraw();
    });
    connect(m_chart, &Chart::cellClicked, this, [this](QPoint cell) {
        m_cell = m_cell == cell ? std::nullopt : std::optional(cell);
        redraw();
    });
    connect(m_regions, &ConfusionList::regionChosen, this, &FindingsView::regionChosen);
    connect(exportButton, &QPushButton::clicked, this, [this, &bench] {
        chooseFileToSave(
            *this, tr("Export the chart or its figures"), m_page.title,
            {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)"), tr("CSV table (*.csv)")},
            [this, &bench](const QString& path) {
                if (bench.check(exportTo(path)))
                    emit bench.noticed(tr("Exported %1.").arg(path), Severity::Information);
            });
    });
}

void FindingsView::setFindings(const StudyPage& page, std::shared_ptr<const Findings> findings)
{
    if (page.title == m_page.title && findings == m_findings)
        return;
    m_page = page;
    m_findings = std::move(findings);
    m_cell.reset();
    m_metric->setVisible(!page.isConfusion && chartsOneMetric(page.report));
    m_table->setVisible(!page.isConfusion);
    m_system->setVisible(page.isConfusion);
    m_regions->setVisible(page.isConfusion);
    const bool hasSpread = !page.isConfusion && m_findings->plan.protocol.repeats > 1;
    m_facts->setText((hasSpread ? tr("%1 · mean ± standard deviation") : "%1").arg(protocolPhrase(*m_findings)));
    redraw();
}

Result<> FindingsView::exportTo(const QString& path)
{
    if (QFileInfo(path).suffix().toLower() != "csv")
        return exportFigure(path, m_chart->figure());
    return writeBytes(path, m_page.isConfusion ? confusionCsv(confusion()) : reportCsv(m_page.report, *m_findings));
}

study::Confusion FindingsView::confusion() const
{
    const auto series = std::ranges::find(m_findings->series, study::allSystems.at(indexOf(m_system->currentIndex())),
                                          &study::Series::system);
    return series == m_findings->series.end() ? study::Confusion() : study::confusionOf(series->repeats.front());
}

void FindingsView::redraw()
{
    if (!m_findings)
        return;
    if (m_page.isConfusion) {
        const study::Confusion cells = confusion();
        m_chart->setChartData(confusionChart(cells, m_cell));
        m_regions->setRegions(*m_findings, cells, m_cell);
    } else {
        const auto metric = m_metric->currentData().value<study::Metric>();
        m_chart->setChartData(reportChart(m_page.report, metric, *m_findings));
        m_table->setReport(m_page.report, metric, *m_findings);
    }
}

} // namespace beliefnet
