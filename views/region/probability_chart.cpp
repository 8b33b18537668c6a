// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/probability_chart.h"

#include "views/common/controls.h"
#include "views/common/style.h"

#include <qcustomplot.h>

namespace beliefnet {

ProbabilityChart::ProbabilityChart() : m_plot(new QCustomPlot)
{
    setAccessibleName(tr("Probability of each level"));
    setFixedHeight(84);
    setLayout(column({m_plot}));
    m_plot->setFocusPolicy(Qt::NoFocus);
    // Else each new chart forces a repaint of the window, ahead of the one that follows anyway.
    m_plot->setPlottingHint(QCP::phImmediateRefresh, false);

    m_plot->axisRect()->setAutoMargins(QCP::msNone);
    m_plot->axisRect()->setMargins({});
    m_plot->xAxis->setRange(-0.45, 10.45);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
        axis->setVisible(false);
    for (const Level level : allLevels) {
        QCPBars* bar = m_bars[level.index()] = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        bar->setWidth(0.88);
        bar->setPen(Qt::NoPen);
        bar->setBrush(levelColour(level));
        QCPItemText* number = m_numbers[level.index()] = new QCPItemText(m_plot);
        number->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        number->setFont(figureFont(10));
        number->setClipToAxisRect(false);
    }
}

void ProbabilityChart::setProbabilities(const PerLevel& probabilities)
{
    m_probabilities = probabilities;
    redraw();
}

void ProbabilityChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        redraw();
}

void ProbabilityChart::redraw()
{
    const Theme& theme = themeOf(*this);
    const double top = std::max(0.4, std::ranges::max(m_probabilities)) * height() / (height() - 16);
    m_plot->setBackground(theme.card);
    m_plot->yAxis->setRange(0, top);
    for (const Level level : allLevels) {
        const double probability = m_probabilities[level.index()];
        // A sliver keeps every level's colour in sight.
        const double shown = std::max(probability, top * 2 / height());
        m_bars[level.index()]->setData({static_cast<double>(level.value())}, {shown});
        QCPItemText* number = m_numbers[level.index()];
        number->position->setCoords(level.value(), shown);
        number->setColor(theme.dimText);
        number->setText(probability < 0.005
                            ? QString()
                            : QString::number(qRound(probability * 100)) + (probability < 0.995 ? "%" : ""));
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace beliefnet
