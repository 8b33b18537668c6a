// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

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

} // namespace beliefnet
