// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/project.h"

#include "model/formats/dataset_options.h"
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "model/project/relocation.h"
#include "model/project/training.h"

#include <QDir>

namespace beliefnet {

Project::Project(std::unique_ptr<Store> store, Access access) : m_store(std::move(store)), m_access(access)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::seconds(1));
    connect(&m_retry, &QTimer::timeout, this, &Project::retrySaving);
}

Result<std::unique_ptr<Project>> Project::open(const QString& path, Access access)
{
    auto store = Store::open(path, access);
    if (!store)
        return failure(store.error());
    std::unique_ptr<Project> project(new Project(std::move(*store), access));
    return project->load().map([&] { return std::move(project); });
}

Result<> Project::load()
{
    Result<> applied;
    auto past = m_store->load([&](const QList<Change>& records) { applied = m_snapshot.contents.apply(records); });
    if (!past)
        return failure(past.error());
    if (!applied)
        return fileFailure(path(), applied.error());
    if (past->history.isEmpty() || contents().datasetLocation.absolutePath.isEmpty())
        return fileFailure(path(), tr("the project is damaged: its contents are missing"));
    m_history = std::move(past->history);
    m_lastRuleId = past->lastRuleId;
    m_lastModelNumber = past->lastModelNumber;
    for (const HistoryEntry& entry : std::as_const(m_history))
        followUndoSteps(entry);
    openDataset(m_snapshot);
    return loadModel(contents().modelNumber).map([&](const TrainedModel& trained) { m_snapshot.trained = trained; });
}

void Project::openDataset(Snapshot& snapshot) const
{
    const DatasetLocation& location = snapshot.contents.datasetLocation;
    const auto& options = snapshot.contents.datasetOptions;
    const QString movedAlong = QFileInfo(path()).dir().filePath(location.pathFromProject);
    const bool hasMoved = !QFileInfo::exists(location.absolutePath) && QFileInfo::exists(movedAlong);
    auto dataset = readDataset(hasMoved ? movedAlong : location.absolutePath, options ? *options : DatasetOptions());
    snapshot.datasetProblem =
        dataset ? QString() : tr("the project's data set cannot be read: %1").arg(dataset.error());
    snapshot.frames = std::make_shared<FrameStore>(std::move(dataset).value_or(Dataset()));
}

Result<TrainedModel> Project::modelOf(std::optional<ModelNumber> number, const Contents& contents)
{
    if (!number)
        return untrainedModel(contents);
    return m_store->model(*number).and_then([&](const StoredModel& stored) { return restored(stored, contents); });
}

Result<TrainedModel> Project::restored(const StoredModel& stored, const Contents& contents) const
{
    return restoreModel(stored, contents.ontology()).map_error([&](const QString& cause) {
        return fileFailure(path(), cause).value();
    });
}

const HistoryEntry* Project::historyEntry(EditId id) const
{
    const auto position = std::ranges::lower_bound(m_history, id, {}, &HistoryEntry::id);
    return position == m_history.end() || position->id != id ? nullptr : &*position;
}

Result<> Project::adopt(const TrainedModel& trained, Action action, const QList<Record>& alsoWrite)
{
    return commit({.summary = {.action = action}, .records = alsoWrite, .model = trained}).map([](int) {});
}

void Project::addFrames(std::shared_ptr<FrameStore> frames)
{
    m_snapshot.frames = std::move(frames);
    emit framesAdded();
}

Result<> Project::noteAccuracy(const Accuracy& accuracy)
{
    StoredModel measured = m_snapshot.trained.stored;
    measured.accuracy = accuracy;
    return save({.models = {{contents().modelNumber.value(), measured}}}).map([&] {
        m_snapshot.trained.stored = measured;
        emit accuracyNoted();
    });
}

Result<> Project::replay(Action action, const HistoryEntry* entry)
{
    if (!entry)
        return {};
    const auto changes = m_store->changesOf(entry->id);
    if (!changes)
        return failure(changes.error());
    Edit edit{{.action = action, .frame = entry->summary.frame, .target = entry->id}};
    for (const Change& change : *changes) {
        if (const Rule* rule = change.kind == RecordKind::Rule ? contents().rule(RuleId{change.key.toUInt()}) : nullptr;
            rule && rule->isRedLine()) {
            if (entry->author != currentUser()) {
                return failure(
                    tr("this would change a red line, and the edit was by %1; change the rule itself, with a reason")
                        .arg(entry->author));
            }
            edit.summary.reason = action == Action::Redo ? entry->summary.reason : tr("Undone by its author");
        }
        // A class stays once it is made: stored models may name it.
        if (change.kind != RecordKind::Class)
            edit.records.append({change.kind, change.key, action == Action::Undo ? change.before : change.after});
    }
    return commit(edit).map([](int) {});
}

void Project::addModel(Edit& edit, Transaction& transaction) const
{
    const auto number = static_cast<ModelNumber>(indexOf(m_lastModelNumber) + 1);
    StoredModel& stored = edit.model->stored;
    stored.time = QDateTime::currentDateTime();
    stored.previous = contents().modelNumber;
    stored.afterEdit = m_history.last().id;
    transaction.models[number] = stored;
    edit.records.append(modelRecord(number));
    if (edit.summary.detail.isEmpty())
        edit.summary.detail = tr("model %1").arg(indexOf(number));
}

/// Gives `next` the model that its contents name.
Result<> Project::changeModel(const Edit& edit, Snapshot& next, Transaction& transaction)
{
    const auto number = next.contents.modelNumber;
    if (number == contents().modelNumber)
        return {};
    for (const auto& either : {number, contents().modelNumber}) {
        // Undo and redo may return to either.
        if (either && edit.summary.action != Action::FollowEdits)
            transaction.keptModels.append(*either);
    }
    const auto take = [&](const TrainedModel& trained) { next.trained = trained; };
    if (!edit.model)
        return modelOf(number, next.contents).map(take);
    return (edit.model->model ? *edit.model : restored(edit.model->stored, next.contents)).map(take);
}

Result<int> Project::commit(Edit edit)
{
    if (!isEditable())
        return fileFailure(path(), tr("the project is open for reading only"));

    Transaction transaction;
    if (edit.model)
        addModel(edit, transaction);
    const auto found = m_store->changesFor(edit.records);
    if (!found)
        return failure(found.error());
    const QList<Change>& changes = *found;
    if (changes.isEmpty() && !edit.summary.target)
        return 0;

    const HistoryEntry entry{static_cast<EditId>(indexOf(m_history.last().id) + 1), QDateTime::currentDateTimeUtc(),
                             currentUser(), edit.summary};
    transaction.entry = entry;
    transaction.changes = changes;
    Snapshot next = m_snapshot;
    const auto saved =
        next.contents.apply(changes).and_then([&] { return changeModel(edit, next, transaction); }).and_then([&] {
            return save(std::move(transaction));
        });
    if (!saved)
        return failure(saved.error());

    const bool replacesDataset = std::ranges::any_of(changes, [](const Change& change) {
        return change.kind == RecordKind::Dataset || change.kind == RecordKind::DatasetOptions;
    });
    if (replacesDataset)
        openDataset(next);
    const ModelPointer previous = std::exchange(m_snapshot, next).trained.model;
    for (const Rule& rule : contents().knowledge->rules)
        m_lastRuleId = std::max(m_lastRuleId, rule.id);
    if (edit.model)
        m_lastModelNumber = contents().modelNumber.value();
    m_history.append(entry);
    followUndoSteps(entry);
    if (previous != m_snapshot.trained.model)
        emit modelReplaced(previous);
    if (replacesDataset)
        emit datasetReplaced();
    emit changed();
    return static_cast<int>(changes.size());
}

Result<> Project::save(Transaction transaction)
{
    m_store->add(std::move(transaction));
    Result<> saved = m_store->save();
    if (!m_keepsUnsavedEdits) {
        m_store->dropUnsaved();
        return saved;
    }
    noteSaving(saved);
    return {};
}

void Project::noteSaving(const Result<>& saved)
{
    if (saved && m_saveProblem.isEmpty())
        return;
    m_saveProblem = saved ? QString() : saved.error();
    if (!saved)
        m_retry.start();
    emit savingChanged();
}

void Project::retrySaving()
{
    if (!m_store->unsaved().empty())
        noteSaving(m_store->save());
}

int Project::unsavedEditCount() const
{
    return static_cast<int>(std::ranges::count_if(m_store->unsaved(), [](const Transaction& transaction) {
        return transaction.entry && transaction.entry->summary.action != Action::FollowEdits;
    }));
}

void Project::giveUpUnsavedEdits()
{
    m_store->dropUnsaved();
    m_access = Access::Read;
    noteSaving({});
}

Result<> Project::saveCopy(const QString& copyPath)
{
    Result<> copied = m_store->copyTo(copyPath);
    const QString& root = dataset().root;
    if (!copied || root.isEmpty() || root == contents().datasetLocation.absolutePath)
        return copied;
    // The data set was found from this project's folder, which the copy may not share.
    return open(copyPath, Access::Edit).and_then([&](const std::unique_ptr<Project>& copy) {
        return relocateDataset(copyPath, contents(), root)
            .and_then([&](const Edit& edit) { return copy->commit(edit); })
            .map([](int) {});
    });
}

void Project::followUndoSteps(const HistoryEntry& entry)
{
    switch (entry.summary.action) {
    case Action::Create:
        m_undoSteps.clear();
        break;
    case Action::FollowEdits:
    case Action::RelocateDataset:
        break;
    case Action::Undo:
        if (!m_undoSteps.isEmpty())
            m_redoSteps.append(m_undoSteps.takeLast());
        break;
    case Action::Redo:
        if (!m_redoSteps.isEmpty())
            m_undoSteps.append(m_redoSteps.takeLast());
        break;
    default:
        m_undoSteps.append(entry.id);
        m_redoSteps.clear();
    }
}

} // namespace beliefnet
