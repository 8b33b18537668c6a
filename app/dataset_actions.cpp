// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/dataset_actions.h"

#include "app/actions.h"
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/project/context_export.h"
#include "model/project/set_up.h"
#include "views/common/file_choice.h"
#include "views/opening/dataset_dialog.h"
#include "views/paint/level_masks.h"
#include "views/recovery/recovery_dialogs.h"

#include <QDir>
#include <QSaveFile>

namespace beliefnet {
namespace {

void exportInBackground(Workbench& bench, const QString& path,
                        Result<QStringList> (*write)(const Snapshot&, const QString&, const CancelCheck&))
{
    const QString name = QDir::toNativeSeparators(path);
    bench.runInBackground(QObject::tr("Exporting %1…").arg(QFileInfo(path).fileName()),
                          [=, &bench](const Snapshot& snapshot, const CancelCheck& isCancelled) {
                              return [name, &bench, warnings = write(snapshot, path, isCancelled)] {
                                  if (!bench.check(warnings.map([](const QStringList&) {})))
                                      return;
                                  if (warnings->isEmpty()) {
                                      emit bench.noticed(QObject::tr("Exported %1.").arg(name), Severity::Information);
                                      return;
                                  }
                                  emit bench.noticed(QObject::tr("Exported %1, with %n warning(s). %2", nullptr,
                                                                 static_cast<int>(warnings->size()))
                                                         .arg(name, warnings->first()),
                                                     Severity::Problem);
                              };
                          });
}

Result<QStringList> writeContextFile(const Snapshot& snapshot, const QString& path, const CancelCheck& isCancelled)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fileFailure(path, file.errorString());
    auto warnings = exportContexts(snapshot, [&](const QByteArray& lines) -> Result<> {
        if (isCancelled() || file.write(lines) != lines.size())
            return fileFailure(path, file.errorString());
        return {};
    });
    if (warnings && !file.commit())
        return fileFailure(path, file.errorString());
    return warnings;
}

/// `level-masks`, numbered if that is taken.
QString newMaskFolderIn(const QString& folder)
{
    QString path = folder + "/level-masks";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder + QString("/level-masks-%1").arg(number);
    return path;
}

void editDatasetOptions(Workbench& bench, QWidget& page)
{
    const auto save = [&bench](const DatasetOptions& options) {
        if (options == settledOptions(bench.project().dataset()))
            return;
        const auto edit = changeDatasetOptions(bench.snapshot(), options);
        if (bench.check(edit.map([](const Edit&) {})))
            emit bench.reopeningWanted(bench.project().path(), *edit);
    };
    openDatasetDialog(page, bench.project().dataset(), bench.focus().index(), bench.contents().ontology(),
                      Opening::Again, save);
}

} // namespace

QList<QAction*> makeDatasetActions(Workbench& bench, QWidget& page)
{
    QList<QAction*> actions{
        makeAction(page, "datasetOptions", QObject::tr("Data set and camera…"), {},
                   [&bench, &page] { editDatasetOptions(bench, page); }),
        makeAction(page, "exportMasks", QObject::tr("Export level masks…"), {},
                   [&bench, &page] {
                       chooseFolder(page, QObject::tr("Choose where to put the folder of level masks"),
                                    [&bench](const QString& folder) {
                                        exportInBackground(bench, newMaskFolderIn(folder), exportLevelMasks);
                                    });
                   }),
        makeAction(page, "exportContexts", QObject::tr("Export contexts…"), {}, [&bench, &page] {
            chooseFileToSave(page, QObject::tr("Export contexts"), "contexts.jsonl",
                             {QObject::tr("JSON Lines (*.jsonl)")},
                             [&bench](const QString& path) { exportInBackground(bench, path, writeContextFile); });
        })};
    // Undo and redo change the options too, and every view then starts afresh.
    QObject::connect(&bench.project(), &Project::datasetReplaced, &page,
                     [&bench] { emit bench.reopeningWanted(bench.project().path(), {}); });
    const bool hasFrames = bench.project().dataset().frameCount() > 0;
    for (QAction* action : std::as_const(actions))
        action->setEnabled(hasFrames && (action != actions.first() || bench.project().isEditable()));
    actions.append(makeAction(page, "relocateDataset", QObject::tr("Find the data set…"), {},
                              [&bench, &page] { findDataset(bench, page); }));
    actions.last()->setEnabled(bench.project().isEditable());
    return actions;
}

} // namespace beliefnet
