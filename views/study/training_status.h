// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace beliefnet {

/// One line for the top bar: the loss curve, the state of the model, and a button that retrains or cancels.
class TrainingStatus : public QWidget
{
    Q_OBJECT

public:
    explicit TrainingStatus(Workbench& bench);

private:
    void refresh();
    QString modelState() const;

    Workbench& m_bench;
    QLabel* m_text;
    QPushButton* m_button;
};

} // namespace beliefnet
