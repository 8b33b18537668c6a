// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/study_runner.h"
#include "views/common/controls.h"
#include "views/common/workbench.h"
#include "views/study/study_wording.h"

class QProgressBar;
class QStackedWidget;

namespace beliefnet {

class EntryList;
class FindingsView;

/// The list of experiments, and the chosen one's page.
class ExperimentsPanel : public Panel
{
    Q_OBJECT

public:
    explicit ExperimentsPanel(Workbench& bench);

signals:
    void regionChosen();

protected:
    void refresh() override;

private:
    QWidget* makeSide();
    QWidget* makePlaceholder();
    study::Experiment experiment() const { return study::experimentFor(m_pages[m_current].report); }
    bool isQueued() const;

    StudyRunner m_runner;
    QList<StudyPage> m_pages = studyPages();
    int m_current = 0;
    EntryList* m_list;
    QPushButton* m_runAll;
    QLabel* m_title;
    QLabel* m_description;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_run;
    QStackedWidget* m_body;
    QLabel* m_placeholder;
    FindingsView* m_findings;
};

} // namespace beliefnet
