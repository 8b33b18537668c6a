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
    case Action::ChangeSettings:
        return QObject::tr("Set %1");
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
