// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/history_panel.h"

#include "model/project/history_wording.h"
#include "model/wording/time_wording.h"
#include "views/common/entry_list.h"

#include <ranges>

namespace beliefnet {

HistoryPanel::HistoryPanel(Workbench& bench) : m_bench(bench), m_list(new EntryList("history", {}))
{
    setContent(column({m_list}));
    connect(m_list, &EntryList::chosen, this, [this](int row) {
        if (const auto frame = m_bench.project().dataset().findFrame(m_frames.value(row)))
            m_bench.focus().show(*frame);
    });
    connect(&bench.project(), &Project::changed, this, &Panel::invalidate);
}

void HistoryPanel::refresh()
{
    constexpr qsizetype mostListed = 300;
    const Project& project = m_bench.project();
    QList<Entry> entries;
    m_frames.clear();
    for (const HistoryEntry& edit : std::views::reverse(project.history())) {
        if (edit.summary.action == Action::FollowEdits)
            continue;
        if (entries.size() == mostListed) {
            entries.append({.title = tr("Older edits are kept in the project file."), .tone = Entry::Tone::Dim});
            break;
        }
        const EditSummary& summary = edit.summary;
        QString detail = edit.author + " · " + timePhrase(edit.time);
        if (!summary.reason.isEmpty())
            detail += u'\n' + tr("Reason: %1").arg(summary.reason);
        entries.append({historyPhrase(project.history(), edit),
                        detail,
                        shortFrameName(summary.frame),
                        {},
                        summary.target ? Entry::Tone::Dim : Entry::Tone::Plain});
        m_frames.append(summary.frame);
    }
    m_list->setEntries(entries);
}

} // namespace beliefnet
