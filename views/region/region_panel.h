// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class LevelBadge;
class ProbabilityChart;

/// The selected region's class, level and probabilities, and the controls that correct them.
class RegionPanel : public Panel
{
    Q_OBJECT

public:
    explicit RegionPanel(Workbench& bench);

    void pickClass();
    /// They stand in a row at the foot.
    void addControls(std::initializer_list<QWidget*> controls);

private:
    void refresh() override;
    void showRegion(const AssessedFrame& frame, RegionId id);
    void learnSelection();

    Workbench& m_bench;
    QPushButton* m_class;
    LevelBadge* m_badge;
    QLabel* m_levelName;
    QLabel* m_demands;
    QLabel* m_source;
    QLabel* m_alarm;
    ProbabilityChart* m_chart;
    std::array<QPushButton*, Level::count> m_levels{};
    QPushButton* m_learn;
    QHBoxLayout* m_controls;
};

} // namespace beliefnet
