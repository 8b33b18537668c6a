// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/knowledge_workspace.h"

#include "model/engine/knowledge/rule_drafts.h"
#include "views/knowledge/beliefs_panel.h"
#include "views/knowledge/history_panel.h"
#include "views/knowledge/rule_editor.h"
#include "views/knowledge/rules_panel.h"
#include "views/knowledge/versions_panel.h"
#include "views/knowledge/what_if_panel.h"

#include <QTabBar>
#include <QTabWidget>

namespace beliefnet {

KnowledgeWorkspace::KnowledgeWorkspace(Workbench& bench)
    : m_bench(bench), m_whatIf(new WhatIfPanel(bench)), m_tabs(new QTabWidget)
{
    setProperty("look", "card");
    m_tabs->setObjectName("knowledgeTabs");
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab(new RulesPanel(bench), tr("Rules"));
    m_tabs->addTab(new BeliefsPanel(bench), tr("Beliefs"));
    m_tabs->addTab(m_whatIf, tr("What if"));
    m_tabs->addTab(new VersionsPanel(bench), tr("Versions"));
    m_tabs->addTab(new HistoryPanel(bench), tr("History"));

    setLayout(column({m_tabs}));
    layout()->setContentsMargins(0, 4, 0, 0);
}

void KnowledgeWorkspace::showWhatIf()
{
    m_tabs->setCurrentWidget(m_whatIf);
}

void KnowledgeWorkspace::makeRule()
{
    const Focus& focus = m_bench.focus();
    if (!focus.explanation())
        return;
    const RegionId id = *focus.selection();
    const Context context = suppose(focus.frame()->labelled->region(id).context, focus.suppositions());
    const Level level = focus.supposedAssessment() ? focus.explanation()->level : focus.frame()->level(id).value();
    RuleEditor::openDraft(m_bench, statementFromExplanation(*focus.explanation(), context, level), this);
}

} // namespace beliefnet
