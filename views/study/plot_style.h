// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/figure_export.h"
#include "views/paint/theme.h"

#include <qcustomplot.h>

namespace beliefnet {

/// Gives a plot's background and two main axes the theme's look.
inline void applyPlotTheme(QCustomPlot& plot, const Theme& theme)
{
    plot.setBackground(theme.card);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(theme.line);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.dimText);
        axis->setLabelColor(theme.dimText);
        axis->setTickLabelFont(figureFont(12));
        axis->setLabelFont(figureFont(12));
        axis->grid()->setVisible(true);
        axis->grid()->setPen(theme.raised);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

/// As it is shown. It refers to the plot.
inline Figure plotFigure(QCustomPlot& plot)
{
    return {plot.size(), [&plot, size = plot.size()](QPaintDevice& device) {
                QCPPainter painter(&device);
                painter.setMode(QCPPainter::pmVectorized);
                plot.toPainter(&painter, size.width(), size.height());
            }};
}

} // namespace beliefnet
