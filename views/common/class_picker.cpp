// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/class_picker.h"

#include "model/formats/label_file.h"
#include "model/wording/in_english.h"
#include "model/wording/phrases.h"
#include "views/common/controls.h"
#include "views/common/entry_list.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace beliefnet {

namespace {

QString englishClassPhrase(ClassId id, const Ontology& ontology)
{
    const InEnglish english;
    return classPhrase(id, ontology);
}

} // namespace

ClassPicker::ClassPicker(QWidget& anchor, Ontology ontology, ClassId present)
    : QFrame(&anchor, Qt::Popup), m_ontology(std::move(ontology)), m_present(present), m_search(new QLineEdit),
      m_list(new EntryList("classes", {}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("look", "popup");
    m_search->setObjectName("classSearch");
    m_search->setPlaceholderText(tr("Type to find a class"));
    m_search->installEventFilter(this);
    setLayout(column({m_search, m_list}));
    layout()->setContentsMargins(8, 8, 8, 8);
    connect(m_search, &QLineEdit::textChanged, this, &ClassPicker::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { pick(m_list->currentRow()); });
    connect(m_list, &EntryList::chosen, this, &ClassPicker::pick);

    setGeometry({anchor.mapToGlobal(QPoint(0, anchor.height())), QSize(std::max(300, anchor.width()), 400)});
    filter();
    show();
    m_search->setFocus();
}

void ClassPicker::filter()
{
    const QString typed = m_search->text().simplified().toLower();
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, ClassId>> ranked;
    for (const ClassId id : m_ontology.ids()) {
        const QStringList phrases{classPhrase(id, m_ontology).toLower(), englishClassPhrase(id, m_ontology)};
        const QString name = QString::fromStdString(m_ontology.shownName(id));
        const auto isFound = [&](const QString& word) {
            return !phrases.filter(word).isEmpty() || name.contains(word);
        };
        if (id == anyClass || (!m_ontology.definition(id).isListed && !phrases.contains(typed)) ||
            !std::ranges::all_of(words, isFound))
            continue;
        int distance = 0;
        for (ClassId ancestor = m_present; !m_ontology.isA(id, ancestor); ancestor = m_ontology.parent(ancestor))
            ++distance;
        ranked.emplace_back(phrases.contains(typed) || name == typed ? -1 : distance, id);
    }
    std::ranges::sort(ranked);

    QList<Entry> entries;
    m_names.clear();
    for (const auto& [rank, id] : ranked) {
        m_names.append(QString::fromStdString(m_ontology.name(id)));
        const bool isFamily = m_ontology.parent(id) == anyClass;
        entries.append({.title = capitalised(classPhrase(id, m_ontology)),
                        .aside = isFamily ? QString() : classPhrase(m_ontology.parent(id), m_ontology),
                        .badge = Entry::Badge{m_ontology.baseline(id)}});
    }
    if (entries.isEmpty()) {
        m_names.append(classNameFrom(typed));
        entries.append({.title = tr("New class \"%1\"").arg(typed),
                        .detail = tr("Not drivable until it has a label"),
                        .badge = Entry::Badge{}});
    }
    // A typing mistake followed by Enter must not make a class, so that row has to be chosen.
    m_list->setEntries(entries, ranked.empty() ? -1 : 0);
}

void ClassPicker::pick(int row)
{
    if (row < 0)
        return;
    emit picked(m_names[row]);
    close();
}

bool ClassPicker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_list->setCurrentRow(std::clamp(m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1), 0, m_list->count() - 1));
    return true;
}

} // namespace beliefnet
