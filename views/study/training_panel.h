// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace beliefnet {

class LevelChangeList;

/// The recipe and its settings, the loss curve, and what the last retraining changed.
class TrainingPanel : public Panel
{
    Q_OBJECT

public:
    explicit TrainingPanel(Workbench& bench);

signals:
    /// The user has chosen a changed region, and wants to see it.
    void regionChosen();

private:
    QWidget* makeSettings();
    void refresh() override;
    void storeSettings(const QString& detail);

    Workbench& m_bench;
    QCheckBox* m_automatic;
    QComboBox* m_recipe;
    QSpinBox* m_seed;
    QWidget* m_publishedSettings;
    QComboBox* m_inputActivation;
    QComboBox* m_beliefActivation;
    QCheckBox* m_relations;
    QSpinBox* m_epochs;
    QDoubleSpinBox* m_rate;
    QLabel* m_modelFacts;
    QLabel* m_changeSummary;
    LevelChangeList* m_changes;
    /// While the controls are being set from the project.
    bool m_isRefreshing = false;
};

} // namespace beliefnet
