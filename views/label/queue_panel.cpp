// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/queue_panel.h"

#include "model/project/history_wording.h"
#include "views/common/entry_list.h"
#include "views/label/label_wording.h"

#include <QComboBox>

namespace beliefnet {
namespace {

struct QueueWording {
    QString name;
    QString purpose;
    QString whenEmpty;
};

QueueWording wordingOf(Queue queue)
{
    switch (queue) {
    case Queue::Unrated:
        return {QueuePanel::tr("Not yet rated"), QueuePanel::tr("Frame by frame, from this one on."),
                QueuePanel::tr("Every region has an answer, or its frame is done.")};
    case Queue::Informative:
        return {QueuePanel::tr("Most informative next"), QueuePanel::tr("The labels that would teach the model most."),
                QueuePanel::tr("No drivable ground is left to rate.")};
    case Queue::ProbablyWrong:
        return {QueuePanel::tr("Probably wrong"), QueuePanel::tr("Judged by a model that has not seen the label."),
                QueuePanel::tr("No label is far from what the others suggest.")};
    case Queue::Disputed:
        return {QueuePanel::tr("Disagreements"),
                QueuePanel::tr("Press a number to settle one. Until then, the level shown trains."),
                QueuePanel::tr("No authors disagree.")};
    case Queue::Remarked:
        return {QueuePanel::tr("Can't tell, or mask is wrong"), QueuePanel::tr("These do not train."),
                QueuePanel::tr("No region has such an answer.")};
    case Queue::Displaced:
        break;
    }
    return {QueuePanel::tr("Displaced labels"),
            QueuePanel::tr("Their ground has changed. They are kept, and do not count."),
            QueuePanel::tr("Every label is on its ground.")};
}

Entry queueEntry(const QueueItem& item, LabelDesk& desk)
{
    const RegionStock& region = item.region;
    Entry entry{.title = capitalised(classPhrase(region.classId, desk.bench().contents().ontology())),
                .aside = shortFrameName(item.frame).right(18)};
    if (desk.isBlind())
        return entry;
    entry.detail = opinionsPhrase(region.labels);
    if (region.level)
        entry.badge = {region.level, BadgeShape::Label};
    if (item.expected)
        entry.detail = QueuePanel::tr("%1 · expected %L2").arg(entry.detail).arg(*item.expected, 0, 'f', 1);
    if (desk.queue() == Queue::Displaced)
        entry.title = QueuePanel::tr("Was on \"%1\"").arg(region.labels.first().sourceClass);
    return entry;
}

} // namespace

QueuePanel::QueuePanel(LabelDesk& desk)
    : m_desk(desk), m_choice(new QComboBox), m_purpose(makeWrappedLabel({}, "dim")),
      m_list(new EntryList("queueItems", {})), m_reseat(makeButton(tr("Put on the selection"), "reseatLabel")),
      m_discard(makeButton(tr("Discard"), "discardLabel"))
{
    m_choice->setObjectName("labelQueue");
    m_choice->setAccessibleName(tr("Queue"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    for (std::size_t index = 0; index < queueNames.all.size(); ++index)
        m_choice->addItem(wordingOf(static_cast<Queue>(index)).name);
    setContent(column({m_choice, m_purpose, m_list, row({m_reseat, m_discard}, 6)}, 6));

    connect(m_choice, &QComboBox::activated, &desk, [&desk](int index) { desk.setQueue(static_cast<Queue>(index)); });
    connect(m_list, &EntryList::chosen, &desk, &LabelDesk::showItem);
    connect(m_discard, &QPushButton::clicked, this, [this] {
        if (const auto label = displacedLabel())
            m_desk.bench().submit(discardLabel(*label));
    });
    connect(m_reseat, &QPushButton::clicked, this, [this] {
        if (const auto label = displacedLabel()) {
            m_desk.bench().submitForSelection([&](const Snapshot& snapshot, const AssessedFrame& frame, RegionId id) {
                return reseatLabel(snapshot, frame, id, *label);
            });
        }
    });
    connect(&desk, &LabelDesk::queueChanged, this, &Panel::invalidate);
    connect(&desk.bench().focus(), &Focus::changed, this, &Panel::invalidate);
}

std::optional<Label> QueuePanel::displacedLabel() const
{
    if (m_desk.queue() != Queue::Displaced || m_desk.currentRow() < 0)
        return std::nullopt;
    const Label& label = m_desk.items()[indexOf(m_desk.currentRow())].region.labels.first();
    return m_desk.bench().contents().labels.value(label.frame).contains(label) ? std::optional(label) : std::nullopt;
}

void QueuePanel::refresh()
{
    constexpr std::size_t mostShown = 200;
    const QueueWording wording = wordingOf(m_desk.queue());
    m_choice->setCurrentIndex(static_cast<int>(m_desk.queue()));
    m_purpose->setText(wording.purpose);
    QList<Entry> entries;
    for (const QueueItem& item : std::span(m_desk.items()).first(std::min(mostShown, m_desk.items().size())))
        entries.append(queueEntry(item, m_desk));
    m_list->setEntries(entries, m_desk.currentRow());
    if (m_desk.isQueueHidden())
        m_list->setEmptyText(tr("This queue is hidden while you label blind."));
    else
        m_list->setEmptyText(m_desk.isSorting() || m_desk.bench().survey().isRunning() ? tr("Looking…")
                                                                                       : wording.whenEmpty);
    for (QPushButton* button : {m_reseat, m_discard}) {
        button->setVisible(m_desk.queue() == Queue::Displaced);
        button->setEnabled(displacedLabel() && m_desk.bench().project().isEditable());
    }
}

} // namespace beliefnet
