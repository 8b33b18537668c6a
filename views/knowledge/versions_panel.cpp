// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/versions_panel.h"

#include "model/formats/files.h"
#include "model/project/history_wording.h"
#include "model/project/model_edits.h"
#include "model/wording/knowledge_wording.h"
#include "model/wording/time_wording.h"
#include "views/common/file_choice.h"
#include "views/common/level_change_list.h"

#include <QFileInfo>

#include <ranges>

namespace beliefnet {
namespace {

QString accuracyPhrase(const StoredModel& version, const StoredModel* previous)
{
    if (!version.accuracy)
        return VersionsPanel::tr("Accuracy not measured");
    const auto change = [&](double Accuracy::* figure, int decimals) {
        const QString after = QLocale().toString(*version.accuracy.*figure, 'f', decimals);
        return previous && previous->accuracy
                   ? QLocale().toString(*previous->accuracy.*figure, 'f', decimals) + " → " + after
                   : after;
    };
    return VersionsPanel::tr("Exact %1% · mean error %2").arg(change(&Accuracy::exact, 1), change(&Accuracy::mae, 3));
}

} // namespace

VersionsPanel::VersionsPanel(Workbench& bench)
    : m_bench(bench), m_list(new EntryList("versions", tr("Each retraining stores a version here."))),
      m_changeHeading(makeWrappedLabel({}, "heading")),
      m_changes(
          new LevelChangeList(bench, "versionChanges", tr("Choose a version to see the regions that it changed."))),
      m_rollBack(makeButton(tr("Roll back"), "rollBack"))
{
    m_list->setToolTip(
        tr("Accuracy is cross-validated on the labels of that time, with neighbouring frames kept together."));
    m_rollBack->setToolTip(tr("Use the chosen version, and turn automatic retraining off"));
    m_changeHeading->setText(tr("What it changed").toUpper());
    QPushButton* exportButton = makeButton(tr("Export…"), "exportModel");
    QPushButton* importButton = makeButton(tr("Import…"), "importModel");
    exportButton->setToolTip(tr("Write the model in use as JSON, with its classes and rules"));
    importButton->setEnabled(bench.project().isEditable());
    QVBoxLayout* content =
        column({m_list, m_changeHeading, m_changes, row({m_rollBack, Stretch(), exportButton, importButton}, 6)});
    content->setStretchFactor(m_list, 5);
    content->setStretchFactor(m_changes, 2);
    setContent(content);

    connect(m_list, &EntryList::chosen, this, &VersionsPanel::choose);
    connect(m_rollBack, &QPushButton::clicked, this,
            [this] { m_bench.submit(rollBack(*m_chosen, m_versions.at(*m_chosen))); });
    connect(exportButton, &QPushButton::clicked, this, &VersionsPanel::exportFile);
    connect(importButton, &QPushButton::clicked, this, &VersionsPanel::importFile);
    connect(&bench.project(), &Project::changed, this, &Panel::invalidate);
    connect(&bench.project(), &Project::accuracyNoted, this, &Panel::invalidate);
}

Entry VersionsPanel::entryOf(ModelNumber number, const StoredModel& version) const
{
    const auto found = version.previous ? m_versions.find(*version.previous) : m_versions.end();
    const StoredModel* previous = found == m_versions.end() ? nullptr : &found->second;
    const bool isInUse = number == m_bench.contents().modelNumber;
    QString title = tr("Model %1 · %2").arg(indexOf(number)).arg(recipePhrase(version.settings.training.recipe));
    if (version.origin != ModelOrigin::Imported)
        title += " · " + tr("%Ln label(s)", nullptr, version.labelCount);
    return {.title = title,
            .detail =
                causePhrase(m_bench.project().history(), version, previous) + u'\n' + accuracyPhrase(version, previous),
            .aside = isInUse ? tr("in use") : shortTimePhrase(version.time)};
}

void VersionsPanel::refresh()
{
    const auto versions = m_bench.project().versions();
    m_bench.check(versions.map([](const auto&) {}));
    m_versions = versions.value_or(std::map<ModelNumber, StoredModel>());
    QList<Entry> entries;
    int chosenRow = -1;
    for (const auto& [number, version] : std::views::reverse(m_versions)) {
        if (number == m_chosen)
            chosenRow = static_cast<int>(entries.size());
        entries.append(entryOf(number, version));
    }
    m_list->setEntries(entries, chosenRow);
    m_rollBack->setEnabled(chosenRow >= 0 && m_chosen != m_bench.contents().modelNumber &&
                           m_bench.project().isEditable());
}

void VersionsPanel::choose(int row)
{
    m_chosen = std::next(m_versions.rbegin(), row)->first;
    refresh();
    m_job.cancel();
    m_changes->setChanges({});
    m_changes->setEmptyText({});
    m_changeHeading->setText(tr("What model %1 changed").arg(indexOf(*m_chosen)).toUpper());
    const auto previous = m_versions.at(*m_chosen).previous;
    if (previous && !m_versions.contains(*previous)) {
        m_changes->setEmptyText(tr("The model before it is no longer stored."));
        return;
    }
    const auto before = m_bench.project().loadModel(previous);
    const auto after = m_bench.project().loadModel(m_chosen);
    if (!before || !after) {
        m_changes->setEmptyText(before ? after.error() : before.error());
        return;
    }
    m_job.start([this, snapshot = m_bench.snapshot(), before = before->model,
                 after = after->model](const LatestJob::Handle& job) {
        job.report([this, changes = compareModels(snapshot, *before, *after, [&] { return job.isCancelled(); })] {
            m_changeHeading->setText(tr("Model %1: %2").arg(indexOf(*m_chosen)).arg(changesPhrase(changes)).toUpper());
            m_changes->setChanges(changes);
        });
    });
}

void VersionsPanel::exportFile()
{
    chooseFileToSave(*this, tr("Export the model"), "model.json", {tr("BeliefNet model (*.json)")},
                     [this](const QString& path) { m_bench.check(writeBytes(path, exportModel(m_bench.snapshot()))); });
}

void VersionsPanel::importFile()
{
    chooseFileToOpen(*this, tr("Import a model"), tr("BeliefNet models (*.json)"), [this](const QString& path) {
        m_bench.submit(importModel(m_bench.snapshot(), path, m_bench.project().nextRuleId()));
    });
}

} // namespace beliefnet
