// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/level_change_list.h"

#include "model/project/history_wording.h"

namespace beliefnet {

LevelChangeList::LevelChangeList(Workbench& bench, const char* name, const QString& emptyText)
    : EntryList(name, emptyText), m_bench(bench)
{
    connect(this, &EntryList::chosen, this, [this](int row) {
        if (indexOf(row) < m_changes.size())
            m_bench.focus().show(m_changes[indexOf(row)].frame, m_changes[indexOf(row)].anchor);
    });
}

void LevelChangeList::setChanges(std::vector<LevelChange> changes)
{
    constexpr std::size_t mostListed = 300;
    const auto distance = [](const LevelChange& change) {
        return std::abs(change.after.value_or(keepClearLevel).value() - change.before.value_or(keepClearLevel).value());
    };
    std::ranges::stable_sort(changes, std::greater{}, distance);
    const auto unlisted = static_cast<int>(changes.size() - std::min(changes.size(), mostListed));
    changes.resize(std::min(changes.size(), mostListed));
    m_changes = std::move(changes);

    QList<Entry> entries;
    for (const LevelChange& change : m_changes) {
        entries.append({.title = tr("%1, from %2")
                                     .arg(capitalised(classPhrase(change.classId, m_bench.contents().ontology())),
                                          change.before ? QString::number(change.before->value()) : tr("unrated")),
                        .aside = shortFrameName(m_bench.project().dataset().frame(change.frame).name),
                        .badge = Entry::Badge{change.after}});
    }
    if (unlisted > 0)
        entries.append({.title = tr("and %n more", nullptr, unlisted), .tone = Entry::Tone::Dim});
    setEntries(entries);
}

} // namespace beliefnet
