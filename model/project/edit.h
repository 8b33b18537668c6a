// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/records.h"

#include <QDateTime>

namespace beliefnet {

enum class Action : std::uint8_t {
    Create,
    Relabel,
    ChangeClass,
    RemoveLabel,
    EditTags,
    ImportLabels,
    ImportTags,
    AddRule,
    ChangeRule,
    RemoveRule,
    ChangeSettings,
    Retrain,
    FollowEdits,
    Undo,
    Redo,
};
inline constexpr Names<Action, 15> actionNames{
    {"create", "relabel", "change_class", "remove_label", "edit_tags", "import_labels", "import_tags", "add_rule",
     "change_rule", "remove_rule", "change_settings", "retrain", "follow_edits", "undo", "redo"}};

enum class EditId : std::int64_t {};

/// What the history says of an edit.
struct EditSummary {
    Action action{};
    /// The frame that it is about, if there is just one.
    QString frame;
    /// Such as the new level, the rule or the file's name.
    QString detail;
    QString reason;
    /// What an undo or a redo refers to.
    std::optional<EditId> target;
};

/// One transaction, one row of the history and one undo step.
struct Edit {
    EditSummary summary;
    QList<Record> records;
    /// Things to tell the user that do not stop the edit. They are not stored.
    QStringList warnings;
};

struct HistoryEntry {
    EditId id{};
    QDateTime time;
    QString author;
    EditSummary summary;
};

} // namespace beliefnet
