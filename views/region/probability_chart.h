// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"

#include <QWidget>

class QCustomPlot;
class QCPBars;
class QCPItemText;

namespace beliefnet {

/// A bar for each of the 11 levels, each in an eleventh of the width.
class ProbabilityChart : public QWidget
{
    Q_OBJECT

public:
    ProbabilityChart();

    void setProbabilities(const PerLevel& probabilities);
    const PerLevel& probabilities() const { return m_probabilities; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    PerLevel m_probabilities{};
    QCustomPlot* m_plot;
    std::array<QCPBars*, Level::count> m_bars{};
    std::array<QCPItemText*, Level::count> m_numbers{};
};

} // namespace beliefnet
