// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/findings.h"

#include <QTableWidget>

namespace beliefnet {

/// A report's figures, each as its mean and standard deviation over the repeats.
class ReportTable : public QTableWidget
{
    Q_OBJECT

public:
    ReportTable();

    /// Reports with a row for each size or class have a column for each system, and show only `metric`.
    void setReport(study::Report report, study::Metric metric, const Findings& findings);

    /// Tall enough for its rows, up to a limit.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void showMetrics(study::Report report, const Findings& findings);
    void showSystems(study::Report report, study::Metric metric, const Findings& findings);
    void setColumns(const QStringList& names);
    void appendRow(const QString& name, std::size_t regions);
    void setFigure(int row, int column, study::Metric metric, const study::Series& series);
};

} // namespace beliefnet
