// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

class QTabWidget;

namespace beliefnet {

/// The side panel of the Knowledge workspace.
class KnowledgeWorkspace : public QFrame
{
    Q_OBJECT

public:
    explicit KnowledgeWorkspace(Workbench& bench);

    void showWhatIf();
    /// Opens the rule editor on a draft from the selected region's explanation.
    void makeRule();

private:
    Workbench& m_bench;
    QWidget* m_whatIf;
    QTabWidget* m_tabs;
};

} // namespace beliefnet
