// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/loss_chart.h"

#include "views/common/controls.h"
#include "views/common/style.h"
#include "views/study/plot_style.h"

namespace beliefnet {

LossChart::LossChart(const Trainer& trainer, Size size) : m_trainer(trainer), m_size(size), m_plot(new QCustomPlot)
{
    setAccessibleName(tr("Training loss"));
    setLayout(column({m_plot}));
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->addGraph();
    if (size == Size::Sparkline) {
        setFixedSize(72, 24);
        setToolTip(tr("Training loss"));
        m_plot->plotLayout()->setMinimumSize(1, 1);
        m_plot->axisRect()->setMinimumSize(1, 1);
        m_plot->axisRect()->setAutoMargins(QCP::msNone);
        m_plot->axisRect()->setMargins({1, 1, 1, 1});
        m_plot->xAxis->setVisible(false);
        m_plot->yAxis->setVisible(false);
    } else {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(200, 160);
        const auto wholeSteps = QSharedPointer<QCPAxisTickerFixed>::create();
        wholeSteps->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        m_plot->xAxis->setTicker(wholeSteps);
        m_plot->xAxis->setLabel(tr("Step"));
        m_plot->yAxis->setLabel(tr("Mean loss on the training labels"));
    }
    connect(&trainer, &Trainer::progressed, this, &LossChart::redraw);
}

int LossChart::pointCount() const
{
    return m_plot->graph()->dataCount();
}

void LossChart::showEvent(QShowEvent* /*event*/)
{
    redraw();
}

void LossChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        redraw();
}

void LossChart::redraw()
{
    if (!isVisible())
        return;
    const Theme& theme = themeOf(*this);
    const QList<double>& losses = m_trainer.losses();
    QList<double> steps(losses.size());
    std::iota(steps.begin(), steps.end(), 1);
    QCPGraph* curve = m_plot->graph();
    curve->setData(steps, losses, true);
    curve->setPen(QPen(theme.accent, m_size == Size::Full ? 2 : 1.4));
    curve->setBrush(withAlpha(theme.accent, 40));

    const double highest = losses.isEmpty() ? 1 : std::max(std::ranges::max(losses), 1e-3);
    const double lowest =
        m_size == Size::Full || losses.isEmpty() ? 0 : std::min(std::ranges::min(losses), highest * 0.99);
    m_plot->xAxis->setRange(1, std::max(2, m_trainer.stepCount()));
    m_plot->yAxis->setRange(m_size == Size::Full ? 0 : lowest - (highest - lowest) * 0.15,
                            highest + (highest - lowest) * 0.08);
    applyPlotTheme(*m_plot, theme);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace beliefnet
