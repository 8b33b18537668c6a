// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/rules_panel.h"

#include "model/project/edits.h"
#include "model/wording/rule_wording.h"
#include "views/common/entry_list.h"
#include "views/knowledge/rule_editor.h"

#include <QInputDialog>

namespace beliefnet {

RulesPanel::RulesPanel(Workbench& bench)
    : m_bench(bench),
      m_list(new EntryList("rules", tr("No rules yet. A rule tells the model what you know already, such as that grass "
                                       "beside water is slow when the ground is wet."))),
      m_change(makeButton(tr("Change…"), "changeRule")), m_remove(makeButton(tr("Remove"), "removeRule"))
{
    QPushButton* addButton = makeButton(tr("Add a rule…"), "addRule", "primary");
    addButton->setEnabled(bench.project().isEditable());
    setContent(column({m_list, row({addButton, Stretch(), m_change, m_remove}, 6)}));
    connect(addButton, &QPushButton::clicked, this, &RulesPanel::add);
    connect(m_change, &QPushButton::clicked, this, &RulesPanel::change);
    connect(m_remove, &QPushButton::clicked, this, &RulesPanel::remove);
    connect(m_list, &EntryList::doubleClicked, m_change, &QPushButton::click);
    connect(m_list, &EntryList::currentRowChanged, this, &RulesPanel::enableButtons);
    connect(&bench.project(), &Project::changed, this, &Panel::invalidate);
    connect(&bench.survey(), &Survey::finished, this, &Panel::invalidate);
}

const Rule* RulesPanel::chosenRule() const
{
    return indexOf(m_list->currentRow()) < m_rules.size() ? &m_rules[indexOf(m_list->currentRow())] : nullptr;
}

void RulesPanel::refresh()
{
    const std::optional<RuleId> chosen = chosenRule() ? std::optional(chosenRule()->id) : std::nullopt;
    const EvidenceByRule& weighed = m_bench.snapshot().model().evidence();
    m_rules = m_bench.contents().rulesById();
    QList<Entry> entries;
    int chosenRow = -1;
    for (const Rule& rule : m_rules) {
        const auto found = weighed.find(rule.text);
        const Evidence* evidence = found == weighed.end() ? nullptr : &found->second;
        Entry entry{.title = statementSentence(rule.statement, m_bench.contents().ontology()),
                    .detail = capitalised(verdictPhrase(rule, evidence)),
                    .aside = rule.isRedLine() ? tr("red line") : tr("mutable"),
                    .badge = Entry::Badge{rule.statement.level}};
        if (const auto matches = m_bench.survey().matchCount(rule.id))
            entry.detail += " · " + tr("matches %n region(s)", nullptr, *matches);
        if (rule.isRedLine())
            entry.tone = Entry::Tone::Alarm;
        else if (evidence && evidence->disproves())
            entry.tone = Entry::Tone::Dim;
        if (rule.id == chosen)
            chosenRow = static_cast<int>(entries.size());
        entries.append(entry);
    }
    m_list->setEntries(entries, chosenRow);
    enableButtons();
}

void RulesPanel::enableButtons()
{
    for (QPushButton* button : {m_change, m_remove})
        button->setEnabled(chosenRule() && m_bench.project().isEditable());
}

void RulesPanel::add()
{
    Statement draft{.comparison = Comparison::AtLeast, .level = Level(5)};
    if (const auto id = m_bench.focus().selection())
        draft.target = m_bench.focus().frame()->classId(*id);
    RuleEditor::openDraft(m_bench, draft, this);
}

void RulesPanel::change()
{
    (new RuleEditor(m_bench, *chosenRule(), this))->open();
}

void RulesPanel::remove()
{
    const RuleId id = chosenRule()->id;
    if (!chosenRule()->isRedLine()) {
        m_bench.submit(removeRule(m_bench.contents(), id));
        return;
    }
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Remove a red line"));
    question->setLabelText(tr("Why is this red line being removed? The reason goes into the history."));
    question->setOkButtonText(tr("Remove"));
    connect(question, &QInputDialog::textValueSelected, this,
            [this, id](const QString& reason) { m_bench.submit(removeRule(m_bench.contents(), id, reason)); });
    question->open();
}

} // namespace beliefnet
