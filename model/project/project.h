// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"
#include "model/project/store.h"

#include <QObject>

namespace beliefnet {

inline constexpr const char* projectSuffix = ".beliefnet";

/// An open project: what both the window and the commands drive. Every edit is on disk before anyone hears of it, and
/// the undo steps outlive the process.
class Project : public QObject
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<Project>> open(const QString& path, Access access);

    const QString& path() const { return m_store->path(); }
    bool isEditable() const { return m_access == Access::Edit; }
    const Snapshot& snapshot() const { return m_snapshot; }
    const Contents& contents() const { return m_snapshot.contents; }
    const Dataset& dataset() const { return m_snapshot.dataset(); }
    /// Oldest first.
    const QList<HistoryEntry>& history() const { return m_history; }
    const HistoryEntry* historyEntry(EditId id) const;
    RuleId nextRuleId() const { return static_cast<RuleId>(indexOf(m_lastRuleId) + 1); }

    /// Returns how many records changed. If none did, there is no history entry and no undo step.
    Result<int> commit(Edit edit);
    /// Stores the model and makes it the present one. With `Action::FollowEdits` that is no undo step, since undoing
    /// the edits that it followed brings the earlier levels back.
    Result<> adopt(const TrainedModel& trained, Action action, const QList<Record>& alsoWrite = {});

    /// Without their networks.
    Result<std::map<ModelNumber, StoredModel>> versions() { return m_store->versions(); }
    /// No number stands for the untrained model.
    Result<TrainedModel> loadModel(std::optional<ModelNumber> number) { return modelOf(number, contents()); }
    /// Stores it with the present model, which has a number. This is no edit.
    Result<> noteAccuracy(const Accuracy& accuracy);

    /// Null if there is nothing to undo, or to redo.
    const HistoryEntry* nextUndo() const { return m_undoSteps.isEmpty() ? nullptr : historyEntry(m_undoSteps.last()); }
    const HistoryEntry* nextRedo() const { return m_redoSteps.isEmpty() ? nullptr : historyEntry(m_redoSteps.last()); }
    Result<> undo() { return replay(Action::Undo, nextUndo()); }
    Result<> redo() { return replay(Action::Redo, nextRedo()); }

    /// The store has the present frames, in their order, and more.
    void addFrames(std::shared_ptr<FrameStore> frames);

    Result<> saveCopy(const QString& path) { return m_store->copyTo(path); }

signals:
    /// After any edit, a new model included.
    void changed();
    /// Just before `changed`.
    void modelReplaced(const beliefnet::ModelPointer& previous);
    void accuracyNoted();
    void framesAdded();
    /// Just before `changed`, if the data set was read anew because its place or its options changed.
    void datasetReplaced();

private:
    Project(std::unique_ptr<Store> store, Access access);

    Result<> load();
    void openDataset(Snapshot& snapshot) const;
    Result<TrainedModel> modelOf(std::optional<ModelNumber> number, const Contents& contents);
    Result<> replay(Action action, const HistoryEntry* entry);
    Result<> storeModel(Edit& edit);
    Result<> changeModel(const Edit& edit, Snapshot& next);
    void remember(const HistoryEntry& entry);

    std::unique_ptr<Store> m_store;
    Access m_access;
    Snapshot m_snapshot;
    QList<HistoryEntry> m_history;
    QList<EditId> m_undoSteps;
    QList<EditId> m_redoSteps;
    RuleId m_lastRuleId{};
};

} // namespace beliefnet
