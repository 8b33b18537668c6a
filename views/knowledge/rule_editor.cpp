// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/rule_editor.h"

#include "model/project/edits.h"
#include "model/project/history_wording.h"
#include "model/wording/rule_wording.h"
#include "views/common/controls.h"
#include "views/common/level_change_list.h"
#include "views/knowledge/rule_builder.h"

#include <QLineEdit>
#include <QRadioButton>

namespace beliefnet {

RuleEditor::RuleEditor(Workbench& bench, const Rule& draft, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_id(draft.id), m_builder(new RuleBuilder(bench.contents())),
      m_text(new QLineEdit(ruleSpelling(draft.statement, bench.contents().ontology()))), m_message(makeWrappedLabel()),
      m_redLine(new QRadioButton(tr("Immutable: a red line that no label or training can move"))),
      m_reason(new QLineEdit), m_effect(makeWrappedLabel()), m_changes(new LevelChangeList(bench, "rulePreview", {})),
      m_save(makeButton({}, "saveRule", "primary"))
{
    const Rule* present = bench.contents().rule(m_id);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(present ? tr("Change the rule") : tr("Add a rule"));
    m_save->setText(present ? tr("Save rule") : tr("Add rule"));
    m_save->setDefault(true);
    m_text->setObjectName("ruleText");
    m_text->setPlaceholderText(tr("CLASS [when CONDITION] is [at least | at most] LEVEL"));
    m_message->setObjectName("ruleMessage");
    m_effect->setObjectName("ruleEffect");
    m_reason->setObjectName("ruleReason");
    m_reason->setPlaceholderText(tr("Why this red line is changing; it goes into the history"));
    m_redLine->setObjectName("redLine");
    auto* belief = new QRadioButton(tr("Mutable: acts at once, and labels can disprove it"));
    QPushButton* cancel = makeButton(tr("Cancel"), "cancelRule");

    QFrame* writing =
        makeCard(column({makeHeading(tr("Build it")), m_builder, makeHeading(tr("Or type it")), m_text, m_message,
                         Stretch(), makeHeading(tr("How firmly it holds")), belief, m_redLine, m_reason},
                        10));
    QFrame* effect = makeCard(column({makeHeading(tr("What it would change")), m_effect, m_changes}, 10));
    writing->setMinimumWidth(580);
    effect->setFixedWidth(340);
    setLayout(column({row({writing, effect}), row({Stretch(), cancel, m_save})}, 10));
    layout()->setContentsMargins(10, 10, 10, 10);
    resize(960, 500);

    m_reason->setVisible(present && present->isRedLine());
    (draft.isRedLine() ? m_redLine : belief)->setChecked(true);
    m_builder->setStatement(draft.statement);
    connect(m_builder, &RuleBuilder::edited, this,
            [this] { m_text->setText(ruleSpelling(m_builder->statement(), m_bench.contents().ontology())); });
    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const auto statement = readStatement(text, m_bench.contents().ontology()))
            m_builder->setStatement(*statement);
    });
    connect(m_text, &QLineEdit::textChanged, this, &RuleEditor::check);
    connect(m_reason, &QLineEdit::textChanged, this, &RuleEditor::check);
    connect(m_redLine, &QRadioButton::toggled, this, &RuleEditor::check);
    connect(m_save, &QPushButton::clicked, this, &RuleEditor::save);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    check();
    m_text->setFocus();
}

void RuleEditor::openDraft(Workbench& bench, const Statement& statement, QWidget* parent)
{
    const Rule draft{bench.project().nextRuleId(), RuleKind::Mutable, statement,
                     statement.text(bench.contents().ontology())};
    (new RuleEditor(bench, draft, parent))->open();
}

RuleKind RuleEditor::kind() const
{
    return m_redLine->isChecked() ? RuleKind::Immutable : RuleKind::Mutable;
}

void RuleEditor::check()
{
    const Contents& contents = m_bench.contents();
    const auto edit = putRule(contents, m_id, kind(), m_text->text(), m_reason->text());
    const auto statement = readStatement(m_text->text(), contents.ontology());
    m_save->setEnabled(edit.has_value());
    setLook(*m_message, edit && edit->warnings.isEmpty() ? "dim" : "danger");
    if (!edit)
        m_message->setText(capitalised(edit.error()));
    else
        m_message->setText(edit->warnings.isEmpty() ? statementSentence(*statement, contents.ontology())
                                                    : capitalised(edit->warnings.join("; ")));

    m_previewJob.cancel();
    m_changes->setChanges({});
    m_effect->setText(statement ? tr("Looking through the frames…") : tr("Nothing, until the rule can be read."));
    if (!statement)
        return;
    const Rule rule{m_id, kind(), *statement, statement->text(contents.ontology())};
    m_previewJob.start([this, rule, snapshot = m_bench.snapshot()](const LatestJob::Handle& job) {
        job.report(
            [this, preview = previewRule(snapshot, rule, [&] { return job.isCancelled(); })] { showPreview(preview); });
    });
}

void RuleEditor::showPreview(const RulePreview& preview)
{
    QStringList sentences{
        tr("It matches %n region(s): %1.", nullptr, preview.matches).arg(changesPhrase(preview.changes)),
        tr("Labels: %1 for, %2 against.").arg(preview.evidence.supporting).arg(preview.evidence.contradicting)};
    if (kind() == RuleKind::Mutable && preview.evidence.disproves())
        sentences << tr("They disprove it, so after retraining it would do nothing.");
    m_effect->setText(sentences.join(u' '));
    m_changes->setChanges(preview.changes);
}

void RuleEditor::save()
{
    auto edit = putRule(m_bench.contents(), m_id, kind(), m_text->text(), m_reason->text());
    if (edit)
        edit->warnings.clear(); // They were in sight while the rule was written.
    if (m_bench.submit(edit))
        accept();
}

} // namespace beliefnet
