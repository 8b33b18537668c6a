// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/trainer.h"

#include <QWidget>

class QCustomPlot;

namespace beliefnet {

/// The training loss, drawn as it comes.
class LossChart : public QWidget
{
    Q_OBJECT

public:
    enum class Size : std::uint8_t { Sparkline, Full };

    LossChart(const Trainer& trainer, Size size);

    int pointCount() const;

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    const Trainer& m_trainer;
    Size m_size;
    QCustomPlot* m_plot;
};

} // namespace beliefnet
