// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/ontology_edits.h"
#include "views/common/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace beliefnet {

/// The tree of classes, and a form that adds, renames, moves or rates one.
class ClassEditor : public QWidget
{
    Q_OBJECT

public:
    static void open(Workbench& bench, QWidget& parent);

private:
    explicit ClassEditor(Workbench& bench);

    void fillTree(ClassId selected);
    /// With no `id`, the form is for a new class under `parent`.
    void fillForm(std::optional<ClassId> id, ClassId parent);
    Result<Edit> edit() const;
    void check();
    void save();

    Workbench& m_bench;
    std::optional<ClassId> m_id;
    QTreeWidget* m_tree;
    QLabel* m_heading;
    QLineEdit* m_name;
    QComboBox* m_parent;
    QComboBox* m_role;
    QComboBox* m_baseline;
    QLineEdit* m_reason;
    QLabel* m_message;
    QPushButton* m_save;
};

} // namespace beliefnet
