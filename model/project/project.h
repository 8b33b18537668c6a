// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"
#include "model/project/store.h"

#include <QObject>
#include <QTimer>

namespace beliefnet {

inline constexpr const char* projectSuffix = ".beliefnet";

/// An open project: what both the window and the commands drive. Every edit is on disk before anyone hears of it,
/// unless `keepUnsavedEdits` is called, and the undo steps outlive the process.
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

    /// From now on an edit that cannot be written counts all the same, and is tried again until it is saved.
    void keepUnsavedEdits() { m_keepsUnsavedEdits = true; }
    /// Why something waits to be saved. Empty if nothing does.
    const QString& saveProblem() const { return m_saveProblem; }
    /// Without the models that followed them, which can be trained again.
    int unsavedEditCount() const;
    void retrySaving();
    /// Before closing: they are never written, and there are no further edits.
    void giveUpUnsavedEdits();

    /// With any unsaved edits.
    Result<> saveCopy(const QString& copyPath);

signals:
    /// After any edit, a new model included.
    void changed();
    /// Just before `changed`.
    void modelReplaced(const beliefnet::ModelPointer& previous);
    void accuracyNoted();
    void framesAdded();
    /// Just before `changed`, if the data set was read anew because its place or its options changed.
    void datasetReplaced();
    /// `saveProblem` or `unsavedEditCount` may have changed.
    void savingChanged();

private:
    Project(std::unique_ptr<Store> store, Access access);

    Result<> load();
    void openDataset(Snapshot& snapshot) const;
    Result<TrainedModel> modelOf(std::optional<ModelNumber> number, const Contents& contents);
    Result<> replay(Action action, const HistoryEntry* entry);
    Result<TrainedModel> restored(const StoredModel& stored, const Contents& contents) const;
    void addModel(Edit& edit, Transaction& transaction) const;
    Result<> changeModel(const Edit& edit, Snapshot& next, Transaction& transaction);
    Result<> save(Transaction transaction);
    void noteSaving(const Result<>& saved);
    void followUndoSteps(const HistoryEntry& entry);

    std::unique_ptr<Store> m_store;
    Access m_access;
    Snapshot m_snapshot;
    QList<HistoryEntry> m_history;
    QList<EditId> m_undoSteps;
    QList<EditId> m_redoSteps;
    RuleId m_lastRuleId{};
    ModelNumber m_lastModelNumber{};
    bool m_keepsUnsavedEdits = false;
    QString m_saveProblem;
    QTimer m_retry;
};

} // namespace beliefnet
