// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/figure_export.h"
#include "views/study/chart_data.h"

#include <QWidget>

class QCustomPlot;

namespace beliefnet {

/// Bars, lines or a matrix in the window's theme.
class Chart : public QWidget
{
    Q_OBJECT

public:
    Chart();

    const ChartData& chartData() const { return m_data; }
    void setChartData(ChartData chartData);
    /// Where the middle of a matrix's cell is in this widget.
    QPoint cellCentre(QPoint cell) const;

    /// As it is shown. It refers to this chart.
    Figure figure() const;

signals:
    /// x is the column and y the row.
    void cellClicked(QPoint cell);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    std::optional<QPoint> cellAt(QPointF position) const;

    ChartData m_data;
    QCustomPlot* m_plot;
};

} // namespace beliefnet
