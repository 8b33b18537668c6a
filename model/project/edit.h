// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/records.h"
#include "model/project/stored_model.h"

#include <QDateTime>

namespace beliefnet {

enum class Action : std::uint8_t {
    Create,
    Relabel,
    ChangeClass,
    RemoveLabel,
    Accept,
    CannotTell,
    WrongMask,
    ReseatLabel,
    SplitRegion,
    MergeRegions,
    DrawRegion,
    RestoreRegions,
    MarkDone,
    Reopen,
    AddClass,
    ChangeOntology,
    EditTags,
    ImportLabels,
    ImportTags,
    AddRule,
    ChangeRule,
    RemoveRule,
    SwitchBeliefOff,
    SwitchBeliefOn,
    RollBack,
    ImportModel,
    Approve,
    Reject,
    ChangeNote,
    MarkNoise,
    ImportRoutes,
    ChangeSettings,
    RelocateDataset,
    AddBookmark,
    ChangeBookmark,
    RemoveBookmark,
    Retrain,
    FollowEdits,
    Undo,
    Redo,
};
inline constexpr Names<Action, 40> actionNames{{"create",
                                                "relabel",
                                                "change_class",
                                                "remove_label",
                                                "accept",
                                                "cannot_tell",
                                                "wrong_mask",
                                                "reseat_label",
                                                "split_region",
                                                "merge_regions",
                                                "draw_region",
                                                "restore_regions",
                                                "mark_done",
                                                "reopen",
                                                "add_class",
                                                "change_ontology",
                                                "edit_tags",
                                                "import_labels",
                                                "import_tags",
                                                "add_rule",
                                                "change_rule",
                                                "remove_rule",
                                                "switch_belief_off",
                                                "switch_belief_on",
                                                "roll_back",
                                                "import_model",
                                                "approve",
                                                "reject",
                                                "change_note",
                                                "mark_noise",
                                                "import_routes",
                                                "change_settings",
                                                "relocate_dataset",
                                                "add_bookmark",
                                                "change_bookmark",
                                                "remove_bookmark",
                                                "retrain",
                                                "follow_edits",
                                                "undo",
                                                "redo"}};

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
    /// To be stored as a new version, and become the present model.
    std::optional<TrainedModel> model;
};

struct HistoryEntry {
    EditId id{};
    QDateTime time;
    QString author;
    EditSummary summary;
};

} // namespace beliefnet
