// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/rule_preview.h"
#include "views/common/workbench.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QRadioButton;

namespace beliefnet {

class LevelChangeList;
class RuleBuilder;

/// Makes or changes one rule, by drop-downs or by typing, and shows what it would do. It deletes itself when it closes.
class RuleEditor : public QDialog
{
    Q_OBJECT

public:
    /// Changes the rule with the draft's id, or adds one if there is none.
    RuleEditor(Workbench& bench, const Rule& draft, QWidget* parent);

    /// Opens an editor on a new mutable rule.
    static void openDraft(Workbench& bench, const Statement& statement, QWidget* parent);

private:
    RuleKind kind() const;
    void check();
    void showPreview(const RulePreview& preview);
    void save();

    Workbench& m_bench;
    RuleId m_id;
    RuleBuilder* m_builder;
    QLineEdit* m_text;
    QLabel* m_message;
    QRadioButton* m_redLine;
    QLineEdit* m_reason;
    QLabel* m_effect;
    LevelChangeList* m_changes;
    QPushButton* m_save;
    LatestJob m_previewJob;
};

} // namespace beliefnet
