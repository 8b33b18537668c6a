// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/class_editor.h"

#include "views/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace beliefnet {
namespace {

QString rolePhrase(Role role)
{
    const std::array phrases{ClassEditor::tr("surface"), ClassEditor::tr("upright"), ClassEditor::tr("mobile"),
                             ClassEditor::tr("background"), ClassEditor::tr("unknown")};
    return phrases.at(indexOf(role));
}

bool isEditableClass(ClassId id, const Ontology& ontology)
{
    return id != anyClass && id != unlabelledClass && ontology.definition(id).isListed;
}

} // namespace

void ClassEditor::open(Workbench& bench, QWidget& parent)
{
    auto* editor = new ClassEditor(bench);
    QDialog* dialog = makeDialog(parent, tr("Classes"), row({editor}), nullptr);
    editor->m_save->setDefault(true);
    dialog->resize(900, 560);
    dialog->open();
    editor->m_tree->setFocus();
}

ClassEditor::ClassEditor(Workbench& bench)
    : m_bench(bench), m_tree(new QTreeWidget), m_heading(makeWrappedLabel({}, "title")), m_name(new QLineEdit),
      m_parent(new QComboBox), m_role(new QComboBox), m_baseline(new QComboBox), m_reason(new QLineEdit),
      m_message(makeWrappedLabel({}, "danger")), m_save(makeButton({}, "saveClass", "primary"))
{
    m_tree->setObjectName("classTree");
    m_tree->setAccessibleName(tr("Classes"));
    m_tree->setUniformRowHeights(true);
    m_tree->ensurePolished();
    m_tree->setHeaderLabels({tr("Class"), tr("Kind"), tr("Baseline")});
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_name->setObjectName("className");
    m_parent->setObjectName("classParent");
    m_role->setObjectName("classRole");
    m_baseline->setObjectName("classBaseline");
    m_reason->setObjectName("classReason");
    m_reason->setPlaceholderText(tr("Why a red line may change"));
    m_message->setObjectName("classMessage");
    for (QComboBox* choice : {m_role, m_baseline})
        choice->addItem(tr("As its relatives"));
    for (const Role role : {Role::Surface, Role::Upright, Role::Mobile, Role::Background, Role::Unknown})
        m_role->addItem(capitalised(rolePhrase(role)));
    for (const Level level : allLevels)
        m_baseline->addItem(
            QString("%1 · %2").arg(level.value()).arg(levelName((*bench.contents().scale)[level.index()])));

    auto* form = new QFormLayout;
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Under"), m_parent);
    form->addRow(tr("Kind"), m_role);
    form->addRow(tr("Baseline"), m_baseline);
    QPushButton* add = makeButton(tr("New class under this one"), "newClass");
    QFrame* card = makeCard(column({m_heading, form, m_reason, m_message, row({Stretch(), m_save}), Stretch(),
                                    makeWrappedLabel(tr("The baseline is the level that a class has before any label. "
                                                        "Labels, rules and models follow a new name."),
                                                     "dim")},
                                   10));
    card->setFixedWidth(380);
    setLayout(row({makeCard(column({m_tree, row({add, Stretch()})})), card}));

    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item) {
            const auto id = static_cast<ClassId>(item->data(0, Qt::UserRole).toInt());
            fillForm(id, m_bench.contents().ontology().parent(id));
        }
    });
    connect(add, &QPushButton::clicked, this, [this] {
        fillForm({}, m_id.value_or(anyClass));
        m_name->setFocus();
    });
    for (const QLineEdit* field : {m_name, m_reason})
        connect(field, &QLineEdit::textEdited, this, &ClassEditor::check);
    for (const QComboBox* choice : {m_parent, m_role, m_baseline})
        connect(choice, &QComboBox::activated, this, &ClassEditor::check);
    connect(m_save, &QPushButton::clicked, this, &ClassEditor::save);
    const auto selection = bench.focus().selection();
    fillTree(selection ? bench.focus().frame()->classId(*selection) : anyClass);
}

void ClassEditor::fillTree(ClassId selected)
{
    const Ontology& ontology = m_bench.contents().ontology();
    m_tree->setCurrentItem(nullptr);
    m_tree->clear();
    std::vector<QTreeWidgetItem*> items(ontology.size(), m_tree->invisibleRootItem());
    for (const ClassId id : ontology.idsTopDown()) {
        if (!isEditableClass(id, ontology))
            continue;
        const auto baseline = ontology.baseline(id);
        auto* item = items[indexOf(id)] = new QTreeWidgetItem(
            items[indexOf(ontology.parent(id))], {capitalised(classPhrase(id, ontology)), rolePhrase(ontology.role(id)),
                                                  baseline ? QString::number(baseline->value()) : QString("–")});
        item->setData(0, Qt::UserRole, static_cast<int>(id));
    }
    m_parent->clear();
    m_parent->addItem(tr("No other class"), static_cast<int>(anyClass));
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        const QVariant id = (*item)->data(0, Qt::UserRole);
        m_parent->addItem((*item)->text(0), id);
    }
    m_tree->setCurrentItem(isEditableClass(selected, ontology) ? items[indexOf(selected)] : m_tree->topLevelItem(0));
}

void ClassEditor::fillForm(std::optional<ClassId> id, ClassId parent)
{
    const Ontology& ontology = m_bench.contents().ontology();
    const ClassDefinition definition = id ? ontology.definition(*id) : ClassDefinition();
    m_id = id;
    m_heading->setText(id ? capitalised(classPhrase(*id, ontology)) : tr("New class"));
    m_save->setText(id ? tr("Save class") : tr("Add class"));
    m_name->setText(id ? QString::fromStdString(ontology.shownName(*id)) : QString());
    m_parent->setCurrentIndex(std::max(0, m_parent->findData(static_cast<int>(parent))));
    m_role->setCurrentIndex(definition.role ? static_cast<int>(*definition.role) + 1 : 0);
    m_baseline->setCurrentIndex(definition.baseline ? definition.baseline->value() + 1 : 0);
    m_reason->clear();
    check();
}

Result<Edit> ClassEditor::edit() const
{
    const int role = m_role->currentIndex() - 1;
    return putClass(m_bench.contents(), m_id,
                    {m_name->text(), static_cast<ClassId>(m_parent->currentData().toInt()),
                     role < 0 ? std::nullopt : std::optional(static_cast<Role>(role)),
                     Level::checked(m_baseline->currentIndex() - 1)},
                    m_reason->text());
}

void ClassEditor::check()
{
    const Result<Edit> made = edit();
    m_reason->setVisible(m_id && moveTouchesRedLine(*m_bench.contents().knowledge, *m_id,
                                                    static_cast<ClassId>(m_parent->currentData().toInt())));
    m_message->setText(made || m_name->text().isEmpty() ? QString() : capitalised(made.error()) + u'.');
    m_save->setEnabled(made && !made->records.isEmpty() && m_bench.project().isEditable());
}

void ClassEditor::save()
{
    const std::string name = classNameFrom(m_name->text()).toStdString();
    if (m_bench.submit(edit()))
        fillTree(m_bench.contents().ontology().find(name).value_or(anyClass));
}

} // namespace beliefnet
