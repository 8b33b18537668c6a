// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace beliefnet {

/// Shown for as long as edits cannot be saved or the data set is gone, with the way out of either.
class RecoveryBar : public QFrame
{
    Q_OBJECT

public:
    RecoveryBar(Workbench& bench, QWidget* parent);

private:
    void refresh();
    QString datasetProblem() const;

    Workbench& m_bench;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_saveElsewhere;
    QPushButton* m_findDataset;
};

} // namespace beliefnet
