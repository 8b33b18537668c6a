// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"
#include "views/study/study_wording.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace beliefnet {

class Chart;
class ConfusionList;
class ReportTable;

/// One page's findings: a chart with its table, or the confusion matrix with its regions.
class FindingsView : public QWidget
{
    Q_OBJECT

public:
    explicit FindingsView(Workbench& bench);

    /// `findings` is not null, and is of the page's experiment.
    void setFindings(const StudyPage& page, std::shared_ptr<const Findings> findings);
    /// The chart as PNG or PDF, or its figures as CSV, by the file's ending.
    Result<> exportTo(const QString& path);

signals:
    void regionChosen();

private:
    void redraw();
    study::Confusion confusion() const;

    StudyPage m_page;
    std::shared_ptr<const Findings> m_findings;
    std::optional<QPoint> m_cell;
    QComboBox* m_metric;
    QComboBox* m_system;
    QLabel* m_facts;
    Chart* m_chart;
    ReportTable* m_table;
    ConfusionList* m_regions;
};

} // namespace beliefnet
