// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/project.h"

#include "model/formats/dataset_options.h"
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "model/project/training.h"

#include <QDir>

namespace beliefnet {

Project::Project(std::unique_ptr<Store> store, Access access) : m_store(std::move(store)), m_access(access) {}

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
    const auto records = m_store->load();
    if (!records)
        return failure(records.error());
    if (const auto applied = m_snapshot.contents.apply(*records); !applied)
        return fileFailure(path(), applied.error());
    const auto history = m_store->history();
    if (!history)
        return failure(history.error());
    for (const HistoryEntry& entry : *history)
        remember(entry);
    openDataset(m_snapshot);
    return m_store->lastRuleId()
        .and_then([&](RuleId last) {
            m_lastRuleId = last;
            return loadModel(contents().modelNumber);
        })
        .map([&](const TrainedModel& trained) { m_snapshot.trained = trained; });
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
    return m_store->model(*number).and_then([&](const StoredModel& stored) {
        return restoreModel(stored, contents.ontology()).map_error([&](const QString& cause) {
            return fileFailure(path(), cause).value();
        });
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
    return m_store->updateFacts(contents().modelNumber.value(), measured).map([&] {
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

Result<> Project::storeModel(Edit& edit)
{
    if (!edit.model)
        return {};
    StoredModel& stored = edit.model->stored;
    stored.time = QDateTime::currentDateTime();
    stored.previous = contents().modelNumber;
    stored.afterEdit = m_history.isEmpty() ? EditId{} : m_history.last().id;
    return m_store->addModel(stored).map([&](ModelNumber number) {
        edit.records.append(modelRecord(number));
        if (edit.summary.detail.isEmpty())
            edit.summary.detail = tr("model %1").arg(indexOf(number));
    });
}

/// Gives `next` the model that its contents name.
Result<> Project::changeModel(const Edit& edit, Snapshot& next)
{
    const auto number = next.contents.modelNumber;
    if (number == contents().modelNumber)
        return {};
    Result<> kept;
    for (const auto& either : {number, contents().modelNumber}) {
        // Undo and redo may return to either.
        if (either && edit.summary.action != Action::FollowEdits)
            kept = kept.and_then([&] { return m_store->keepModel(*either); });
    }
    return kept.and_then([&] { return edit.model && edit.model->model ? *edit.model : modelOf(number, next.contents); })
        .map([&](const TrainedModel& trained) { next.trained = trained; });
}

Result<int> Project::commit(Edit edit)
{
    if (!isEditable())
        return fileFailure(path(), tr("the project is open for reading only"));

    Snapshot next = m_snapshot;
    QList<Change> changes;
    std::optional<HistoryEntry> entry;
    const auto transaction = [&]() -> Result<> {
        const auto written = storeModel(edit).and_then([&] { return m_store->write(edit.records); });
        if (!written)
            return failure(written.error());
        changes = *written;
        if (changes.isEmpty() && !edit.summary.target)
            return {};
        if (const auto applied = next.contents.apply(changes).and_then([&] { return changeModel(edit, next); });
            !applied)
            return failure(applied.error());
        entry = {{}, QDateTime::currentDateTime(), currentUser(), edit.summary};
        return m_store->log(*entry, changes).map([&](EditId id) { entry->id = id; });
    };
    if (const auto done = m_store->transact(transaction); !done)
        return failure(done.error());
    if (!entry)
        return 0;

    const bool replacesDataset = std::ranges::any_of(std::as_const(changes), [](const Change& change) {
        return change.kind == RecordKind::Dataset || change.kind == RecordKind::DatasetOptions;
    });
    if (replacesDataset)
        openDataset(next);
    const ModelPointer previous = std::exchange(m_snapshot, next).trained.model;
    for (const Rule& rule : contents().knowledge->rules)
        m_lastRuleId = std::max(m_lastRuleId, rule.id);
    remember(*entry);
    if (previous != m_snapshot.trained.model)
        emit modelReplaced(previous);
    if (replacesDataset)
        emit datasetReplaced();
    emit changed();
    return static_cast<int>(changes.size());
}

void Project::remember(const HistoryEntry& entry)
{
    m_history.append(entry);
    switch (entry.summary.action) {
    case Action::Create:
        m_undoSteps.clear();
        break;
    case Action::FollowEdits:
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
