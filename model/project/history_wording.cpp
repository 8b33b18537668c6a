// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/history_wording.h"

#include <set>

namespace beliefnet {
namespace {

QString patternOf(Action action)
{
    switch (action) {
    case Action::Create:
        return QObject::tr("Started with %1");
    case Action::Relabel:
        return QObject::tr("Relabelled %1");
    case Action::ChangeClass:
        return QObject::tr("Changed class: %1");
    case Action::RemoveLabel:
        return QObject::tr("Removed the label on %1");
    case Action::Accept:
        return QObject::tr("Accepted the suggestion for %1");
    case Action::CannotTell:
        return QObject::tr("Could not tell: %1");
    case Action::WrongMask:
        return QObject::tr("Mask is wrong: %1");
    case Action::ReseatLabel:
        return QObject::tr("Put a displaced label on %1");
    case Action::SplitRegion:
        return QObject::tr("Split %1");
    case Action::MergeRegions:
        return QObject::tr("Merged regions into %1");
    case Action::DrawRegion:
        return QObject::tr("Drew a region in %1");
    case Action::RestoreRegions:
        return QObject::tr("Restored the mask's regions in %1");
    case Action::MarkDone:
        return QObject::tr("Marked %1 as done");
    case Action::Reopen:
        return QObject::tr("Reopened %1");
    case Action::AddClass:
        return QObject::tr("Added the class %1");
    case Action::ChangeOntology:
        return QObject::tr("Edited the class %1");
    case Action::EditTags:
        return QObject::tr("Tagged %1");
    case Action::ImportLabels:
        return QObject::tr("Imported labels: %1");
    case Action::ImportTags:
        return QObject::tr("Imported tags: %1");
    case Action::AddRule:
        return QObject::tr("Added the rule: %1");
    case Action::ChangeRule:
        return QObject::tr("Changed a rule to: %1");
    case Action::RemoveRule:
        return QObject::tr("Removed the rule: %1");
    case Action::SwitchBeliefOff:
        return QObject::tr("Switched off the belief \"%1\"");
    case Action::SwitchBeliefOn:
        return QObject::tr("Switched on the belief \"%1\"");
    case Action::RollBack:
        return QObject::tr("Rolled back to %1");
    case Action::ImportModel:
        return QObject::tr("Imported the model %1");
    case Action::Approve:
        return QObject::tr("Approved: %1");
    case Action::Reject:
        return QObject::tr("Rejected: %1");
    case Action::ChangeNote:
        return QObject::tr("Noted: %1");
    case Action::MarkNoise:
        return QObject::tr("Marked as mask noise: %1");
    case Action::ImportRoutes:
        return QObject::tr("Imported logged routes: %1");
    case Action::ChangeSettings:
        return QObject::tr("Set %1");
    case Action::RelocateDataset:
        return QObject::tr("Pointed to the data set in %1");
    case Action::AddBookmark:
        return QObject::tr("Bookmarked %1");
    case Action::ChangeBookmark:
        return QObject::tr("Changed the bookmark %1");
    case Action::RemoveBookmark:
        return QObject::tr("Removed the bookmark %1");
    case Action::Retrain:
    case Action::FollowEdits:
        return QObject::tr("Trained %1");
    case Action::Undo:
        return QObject::tr("Undone: %1");
    case Action::Redo:
        break;
    }
    return QObject::tr("Redone: %1");
}

} // namespace

QString editPhrase(const EditSummary& summary)
{
    if (summary.action == Action::EditTags && summary.detail.endsWith(u':'))
        return QObject::tr("Removed the tag %1").arg(summary.detail.chopped(1));
    return patternOf(summary.action).arg(summary.detail);
}

QString historyPhrase(const QList<HistoryEntry>& history, const HistoryEntry& entry)
{
    EditSummary summary = entry.summary;
    if (summary.target) {
        if (const auto target = std::ranges::lower_bound(history, *summary.target, {}, &HistoryEntry::id);
            target != history.end())
            summary.detail = editPhrase(target->summary);
    }
    return editPhrase(summary);
}

QString causePhrase(const QList<HistoryEntry>& history, const StoredModel& version, const StoredModel* previous)
{
    if (version.origin != ModelOrigin::Trained)
        return version.origin == ModelOrigin::Imported ? QObject::tr("Imported from a file")
                                                       : QObject::tr("One step on one label");
    const auto first =
        std::ranges::upper_bound(history, previous ? previous->afterEdit : EditId{}, {}, &HistoryEntry::id);
    const auto last = std::ranges::upper_bound(first, history.end(), version.afterEdit, {}, &HistoryEntry::id);
    std::vector<const HistoryEntry*> edits;
    for (const HistoryEntry& entry : std::ranges::subrange(first, last)) {
        constexpr std::array noCauses{Action::Create,         Action::Retrain,     Action::FollowEdits,
                                      Action::Approve,        Action::Reject,      Action::ChangeNote,
                                      Action::ImportRoutes,   Action::AddBookmark, Action::ChangeBookmark,
                                      Action::RemoveBookmark, Action::MarkDone,    Action::Reopen};
        if (std::ranges::find(noCauses, entry.summary.action) == noCauses.end())
            edits.push_back(&entry);
    }
    if (edits.empty())
        return QObject::tr("Retrained, with no edit since the one before");
    const QString latest = historyPhrase(history, *edits.back());
    const auto others = static_cast<int>(edits.size()) - 1;
    return others == 0 || (version.previous && !previous)
               ? latest
               : QObject::tr("%1, and %n other edit(s)", nullptr, others).arg(latest);
}

QString changesPhrase(const std::vector<LevelChange>& changes)
{
    if (changes.empty())
        return QObject::tr("no region changes level");
    std::set<FrameIndex> frames;
    for (const LevelChange& change : changes)
        frames.insert(change.frame);
    return QObject::tr("a different level for %n region(s), in %1", nullptr, static_cast<int>(changes.size()))
        .arg(QObject::tr("%n frame(s)", nullptr, static_cast<int>(frames.size())));
}

QString shortFrameName(const QString& name)
{
    return name.section(u'/', -1);
}

} // namespace beliefnet
