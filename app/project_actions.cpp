// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/project_actions.h"

#include "app/actions.h"
#include "app/dataset_actions.h"
#include "model/formats/files.h"
#include "model/project/history_wording.h"
#include "model/project/label_edits.h"
#include "views/canvas/picture_view.h"
#include "views/common/controls.h"
#include "views/common/file_choice.h"
#include "views/region/region_panel.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

using Importer = Result<Edit> (*)(const Snapshot&, const QString&, UnknownFrames);

QAction* addImport(Workbench& bench, QWidget& page, const char* name, const QString& text, Importer import)
{
    QAction* action = makeAction(page, name, text, {}, [&bench, &page, text, import] {
        chooseFileToOpen(page, text.chopped(1), QObject::tr("CSV files (*.csv *.tsv *.txt)"),
                         [&bench, import](const QString& path) {
                             bench.submitInBackground(QObject::tr("Importing %1…").arg(QFileInfo(path).fileName()),
                                                      [import, path](const Snapshot& snapshot) {
                                                          return import(snapshot, path, UnknownFrames::Refuse);
                                                      });
                         });
    });
    action->setEnabled(bench.project().isEditable());
    return action;
}

QAction* addExport(Workbench& bench, QWidget& page, const char* name, const QString& text, const QString& fileName,
                   QByteArray (*format)(const Contents&))
{
    return makeAction(page, name, text, {}, [&bench, &page, text, fileName, format] {
        chooseFileToSave(
            page, text.chopped(1), fileName, {QObject::tr("CSV file (*.csv)")},
            [&bench, format](const QString& path) { bench.check(writeBytes(path, format(bench.contents()))); });
    });
}

void describeStep(QAction& action, const HistoryEntry* step, const QString& verb, bool isEditable)
{
    action.setEnabled(step && isEditable);
    action.setToolTip(step ? QString("%1: %2").arg(verb, editPhrase(step->summary)) : verb);
}

} // namespace

ProjectActions::ProjectActions(Workbench& bench, QWidget& page)
    : undo(makeAction(page, "undo", QObject::tr("Undo"), {QKeySequence::Undo}, [&bench] { bench.undo(); })),
      redo(makeAction(page, "redo", QObject::tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                      [&bench] { bench.redo(); })),
      retrain(makeAction(page, "retrain", QObject::tr("Retrain now"), {Qt::CTRL | Qt::Key_R},
                         [&bench] { bench.trainer().retrain(); })),
      automaticRetraining(makeSwitch(page, "followEdits", QObject::tr("Retrain after every edit"), {Qt::Key_L}, true,
                                     [&bench](bool isOn) {
                                         if (const Edit edit = setAutomaticRetraining(isOn); bench.submit(edit))
                                             emit bench.noticed(editPhrase(edit.summary), Severity::Information);
                                     })),
      importBundled(makeAction(page, "importBundled", QObject::tr("Import the bundled labels and tags"), {},
                               [&bench] {
                                   bench.submitInBackground(QObject::tr("Importing the bundled labels…"),
                                                            beliefnet::importBundled);
                               })),
      importLabels(addImport(bench, page, "importLabels", QObject::tr("Import labels…"), beliefnet::importLabels)),
      files{importLabels,
            addImport(bench, page, "importTags", QObject::tr("Import tags…"), importTags),
            importBundled,
            addExport(bench, page, "exportLabels", QObject::tr("Export labels…"), "labels.csv", exportLabels),
            addExport(bench, page, "exportTags", QObject::tr("Export tags…"), "tags.csv", exportTags),
            makeAction(page, "saveCopy", QObject::tr("Save a copy of the project…"), {}, [&bench, &page] {
                chooseFileToSave(page, QObject::tr("Save a copy of the project"),
                                 QFileInfo(bench.project().path()).fileName(),
                                 {QObject::tr("BeliefNet project (*.beliefnet)")},
                                 [&bench](const QString& path) { bench.check(bench.project().saveCopy(path)); });
            })}
{
    const QList<QAction*> forDataset = makeDatasetActions(bench, page);
    files = forDataset.first(1) + files.first(files.size() - 1) + forDataset.sliced(1) + files.last(1);
    const Project& project = bench.project();
    for (QAction* action : {retrain, automaticRetraining})
        action->setEnabled(project.isEditable());
    importBundled->setEnabled(project.isEditable() && project.dataset().bundled);
    const auto follow = [&project, *this] {
        describeStep(*undo, project.nextUndo(), QObject::tr("Undo"), project.isEditable());
        describeStep(*redo, project.nextRedo(), QObject::tr("Redo"), project.isEditable());
        automaticRetraining->setChecked(project.contents().retrainsAutomatically);
    };
    follow();
    QObject::connect(&project, &Project::changed, &page, follow);
}

StageActions::StageActions(Workbench& bench, QWidget& stage, PictureView& picture, RegionPanel& region)
{
    Focus& focus = bench.focus();
    makeAction(stage, "nextFrame", QObject::tr("Next frame"), {Qt::Key_D, Qt::Key_PageDown},
               [&focus] { focus.stepFrame(1); });
    makeAction(stage, "previousFrame", QObject::tr("Previous frame"), {Qt::Key_A, Qt::Key_PageUp},
               [&focus] { focus.stepFrame(-1); });
    // These keys mean something else in other controls, so they work only in the picture.
    for (QAction* action : {makeAction(picture, "nextRegion", QObject::tr("Next region"), {Qt::Key_Tab},
                                       [&focus] { focus.stepRegion(1); }),
                            makeAction(picture, "previousRegion", QObject::tr("Previous region"),
                                       {Qt::SHIFT | Qt::Key_Tab}, [&focus] { focus.stepRegion(-1); }),
                            makeAction(picture, "rightFrame", QObject::tr("Next frame"), {Qt::Key_Right},
                                       [&focus] { focus.stepFrame(1); }),
                            makeAction(picture, "leftFrame", QObject::tr("Previous frame"), {Qt::Key_Left},
                                       [&focus] { focus.stepFrame(-1); })})
        action->setShortcutContext(Qt::WidgetShortcut);

    makeSwitch(stage, "brighten", QObject::tr("Brighten the picture"), {Qt::Key_B}, false,
               [&focus](bool isOn) { focus.setBrightened(isOn); });
    overlay = makeSwitch(stage, "overlay", QObject::tr("Show the overlay"), {Qt::Key_T}, true,
                         [&picture](bool isOn) { picture.setOverlayShown(isOn); });
    wholeGraph = makeSwitch(stage, "wholeGraph", QObject::tr("Show the whole graph"), {Qt::Key_G}, false,
                            [&picture](bool isOn) { picture.setWholeGraphShown(isOn); });
    makeAction(stage, "zoomIn", QObject::tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal},
               [&picture] { picture.zoomBy(1.5); });
    makeAction(stage, "zoomOut", QObject::tr("Zoom out"), {Qt::Key_Minus}, [&picture] { picture.zoomBy(1 / 1.5); });
    fit = makeAction(stage, "fit", QObject::tr("Fit the picture"), {Qt::Key_F, Qt::CTRL | Qt::Key_F},
                     [&picture] { picture.fit(); });
    makeAction(stage, "switchKeyboard", QObject::tr("Move between picture and panels"), {Qt::Key_F6},
               [&picture, &region] {
                   if (picture.hasFocus())
                       region.findChild<QPushButton*>()->setFocus(Qt::TabFocusReason);
                   else
                       picture.setFocus();
               });
}

} // namespace beliefnet
