// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/contents.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;
class QVBoxLayout;

namespace beliefnet {

class ConditionRow;

/// Drop-downs for a statement whose conditions are all joined by `and`, or all by `or`.
class RuleBuilder : public QWidget
{
    Q_OBJECT

public:
    explicit RuleBuilder(Contents contents);

    Statement statement() const;
    /// Returns false, and is disabled, if the drop-downs cannot express it.
    bool setStatement(const Statement& statement);

signals:
    /// By the user, not by `setStatement`.
    void edited();

private:
    void addRow(const Condition& condition);
    void numberRows();

    Contents m_contents;
    QComboBox* m_target;
    QComboBox* m_junction;
    QComboBox* m_comparison;
    QSpinBox* m_level;
    QVBoxLayout* m_rowLayout;
    QList<ConditionRow*> m_rows;
};

} // namespace beliefnet
