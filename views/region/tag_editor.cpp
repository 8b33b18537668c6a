// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/region/tag_editor.h"

#include "model/project/edits.h"
#include "model/project/history_wording.h"
#include "model/wording/phrases.h"
#include "views/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace beliefnet {
namespace {

enum class TagScope : std::uint8_t { ThisFrame, Range, AllFrames };

QComboBox* makeTypedCombo(const char* name)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setEditable(true);
    combo->setInsertPolicy(QComboBox::NoInsert);
    return combo;
}

/// An item shows a word's translation and holds the word as it is stored. Other text stands for itself.
QString storedText(const QComboBox& combo)
{
    const QString typed = combo.currentText().simplified();
    int index = combo.currentIndex();
    if (combo.itemText(index) != typed) {
        const bool isStored = combo.findData(typed.toLower()) >= 0;
        index = isStored ? -1 : combo.findText(typed, Qt::MatchFixedString);
    }
    return index < 0 ? typed : combo.itemData(index).toString();
}

void showStoredText(QComboBox& combo, const QString& stored)
{
    combo.setCurrentIndex(combo.findData(stored));
    if (combo.currentIndex() < 0)
        combo.setEditText(stored);
}

} // namespace

TagEditor::TagEditor(Workbench& bench, QWidget& anchor, const QString& key)
    : QFrame(&anchor, Qt::Popup), m_bench(bench), m_frame(bench.focus().index()),
      m_knownValues(knownTagValues(bench.contents())), m_key(makeTypedCombo("tagKey")),
      m_value(makeTypedCombo("tagValue")), m_scope(new QComboBox), m_rangeEnd(new QComboBox),
      m_remove(makeButton(tr("Remove"), "removeTag"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("look", "popup");
    for (const auto& [known, values] : m_knownValues)
        m_key->addItem(tagKeyName(known), known);
    showStoredText(*m_key, key);
    m_key->lineEdit()->setPlaceholderText(tr("such as ground"));
    m_value->lineEdit()->setPlaceholderText(tr("such as wet"));
    m_scope->setObjectName("tagScope");
    m_scope->addItems({tr("This frame"), tr("From this frame to…"), tr("All frames")});
    m_rangeEnd->setObjectName("tagRangeEnd");
    m_rangeEnd->setEnabled(false);
    QPushButton* set = makeButton(tr("Set"), "setTag", "primary");

    auto* form = new QFormLayout;
    form->addRow(tr("Tag"), m_key);
    form->addRow(tr("Value"), m_value);
    form->addRow(tr("On"), m_scope);
    form->addRow(tr("Last frame"), m_rangeEnd);
    setLayout(column({form, row({m_remove, Stretch(), set})}, 12));
    layout()->setContentsMargins(12, 12, 12, 12);

    connect(m_key, &QComboBox::currentTextChanged, this, &TagEditor::offerValues);
    connect(m_scope, &QComboBox::currentIndexChanged, this, [this](int scope) {
        const Dataset& dataset = m_bench.project().dataset();
        m_rangeEnd->clear();
        m_rangeEnd->setEnabled(static_cast<TagScope>(scope) == TagScope::Range);
        QStringList names;
        for (std::size_t index = indexOf(m_frame); m_rangeEnd->isEnabled() && index < dataset.frameCount(); ++index)
            names.append(shortFrameName(dataset.frame(static_cast<FrameIndex>(index)).name));
        m_rangeEnd->addItems(names);
    });
    connect(set, &QPushButton::clicked, this, [this] { apply(storedText(*m_value)); });
    connect(m_remove, &QPushButton::clicked, this, [this] { apply({}); });

    offerValues();
    setGeometry({anchor.mapToGlobal(QPoint(0, anchor.height() + 4)), QSize(300, sizeHint().height())});
    show();
    QComboBox* first = key.isEmpty() ? m_key : m_value;
    first->setFocus();
    first->lineEdit()->selectAll();
}

void TagEditor::offerValues()
{
    const QString key = storedText(*m_key).toLower();
    m_value->clear();
    if (const auto known = m_knownValues.find(key); known != m_knownValues.end()) {
        for (const QString& value : known->second)
            m_value->addItem(tagValueName(key, value), value);
    }
    showStoredText(*m_value, m_bench.contents().tags.value(m_bench.project().dataset().frame(m_frame).name).value(key));
    m_remove->setEnabled(m_value->count() > 0);
}

void TagEditor::apply(const QString& value)
{
    std::vector<FrameIndex> frames = m_bench.project().dataset().frameIndices();
    if (static_cast<TagScope>(m_scope->currentIndex()) != TagScope::AllFrames) {
        const std::size_t last = indexOf(m_frame) + indexOf(std::max(0, m_rangeEnd->currentIndex()));
        std::erase_if(frames, [&](FrameIndex index) { return index < m_frame || indexOf(index) > last; });
    }
    if (m_bench.submit(setTag(m_bench.snapshot(), frames, storedText(*m_key), value)))
        close();
}

void TagEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QFrame::keyPressEvent(event);
    else if (m_value->currentText().isEmpty())
        m_value->setFocus();
    else
        apply(storedText(*m_value));
}

} // namespace beliefnet
