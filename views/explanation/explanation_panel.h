// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

namespace beliefnet {

class ExplanationView;

/// The sentence and the graph that say why the model gives the selected region its level.
class ExplanationPanel : public Panel
{
    Q_OBJECT

public:
    /// `enlarge` is a switch that gives the panel more of the window.
    ExplanationPanel(Workbench& bench, QAction* enlarge);

private:
    void refresh() override;
    void exportGraph();

    Workbench& m_bench;
    QLabel* m_heading;
    QLabel* m_sentence;
    QPushButton* m_export;
    ExplanationView* m_view;
};

} // namespace beliefnet
