// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/knowledge_workspace.h"

#include "views/knowledge/history_panel.h"
#include "views/knowledge/rules_panel.h"

#include <QTabBar>
#include <QTabWidget>

namespace beliefnet {

KnowledgeWorkspace::KnowledgeWorkspace(Workbench& bench) : m_tabs(new QTabWidget)
{
    setProperty("look", "card");
    m_tabs->setObjectName("knowledgeTabs");
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab(new RulesPanel(bench), tr("Rules"));
    m_tabs->addTab(new HistoryPanel(bench), tr("History"));

    setLayout(column({m_tabs}));
    layout()->setContentsMargins(0, 4, 0, 0);
}

} // namespace beliefnet
