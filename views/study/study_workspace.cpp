// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/study/study_workspace.h"

#include "views/study/experiments_panel.h"
#include "views/study/training_panel.h"

#include <QTabWidget>

namespace beliefnet {

StudyWorkspace::StudyWorkspace(Workbench& bench)
{
    auto* training = new TrainingPanel(bench);
    connect(training, &TrainingPanel::regionChosen, this, &StudyWorkspace::regionChosen);
    auto* experiments = new ExperimentsPanel(bench);
    connect(experiments, &ExperimentsPanel::regionChosen, this, &StudyWorkspace::regionChosen);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("studyTabs");
    tabs->addTab(training, tr("Training"));
    tabs->addTab(experiments, tr("Experiments"));
    setProperty("look", "card");
    setLayout(column({tabs}));
    layout()->setContentsMargins(0, 4, 0, 0);
}

} // namespace beliefnet
