// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/recovery/recovery_dialogs.h"

#include "model/project/backup.h"
#include "model/project/relocation.h"
#include "model/wording/time_wording.h"
#include "views/common/controls.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

QDialog* makeQuestion(QWidget& parent, const QString& title, const QString& cause, const QString& outlook,
                      QPushButton* accept)
{
    constexpr int width = 520;
    QLabel* text = makeWrappedLabel(outlook);
    text->setObjectName("recoveryOutlook");
    QFrame* card = makeCard(column({makeLabel(title, "title"), makeWrappedLabel(wrappable(cause), "dim"), text}));
    QDialog* dialog = makeDialog(parent, title, column({card}), accept);
    dialog->resize(width, dialog->layout()->totalHeightForWidth(width));
    return dialog;
}

} // namespace

void saveElsewhere(Workbench& bench, QWidget& parent, const PathUser& then)
{
    chooseFileToSave(parent, QObject::tr("Save the project elsewhere"), QFileInfo(bench.project().path()).fileName(),
                     {QObject::tr("BeliefNet project (*.beliefnet)")}, [&bench, then](const QString& path) {
                         if (bench.check(bench.project().saveCopy(path))) {
                             bench.project().giveUpUnsavedEdits();
                             then(path);
                         }
                     });
}

void askBeforeLeaving(Workbench& bench, QWidget& parent, const std::function<void()>& leave)
{
    Project& project = bench.project();
    project.retrySaving();
    if (project.unsavedEditCount() == 0) {
        leave();
        return;
    }
    QPushButton* save = makeButton(QObject::tr("Save elsewhere…"), "saveBeforeLeaving", "primary");
    QPushButton* discard = makeButton(QObject::tr("Discard them"), "discardUnsaved");
    QDialog* dialog = makeQuestion(
        parent, QObject::tr("%n edit(s) not saved", nullptr, project.unsavedEditCount()), project.saveProblem() + u'.',
        QObject::tr("Closing now would lose them. Make room, or save the whole project in another place."), save);
    qobject_cast<QBoxLayout*>(dialog->layout()->itemAt(1)->layout())->insertWidget(0, discard);
    QObject::connect(save, &QPushButton::clicked, dialog, [&bench, &parent, dialog, leave] {
        dialog->accept();
        saveElsewhere(bench, parent, [leave](const QString&) { leave(); });
    });
    QObject::connect(discard, &QPushButton::clicked, dialog, [&project, dialog, leave] {
        dialog->accept();
        project.giveUpUnsavedEdits();
        leave();
    });
    dialog->open();
}

void findDataset(Workbench& bench, QWidget& parent)
{
    chooseFolder(parent, QObject::tr("Find the data set"), [&bench](const QString& folder) {
        const QString path = bench.project().path();
        bench.runInBackground(QObject::tr("Reading the data set…"),
                              [&bench, path, folder](const Snapshot& snapshot, const CancelCheck&) {
                                  return [&bench, path, edit = relocateDataset(path, snapshot.contents, folder)] {
                                      if (bench.check(edit.map([](const Edit&) {})))
                                          emit bench.reopeningWanted(path, *edit);
                                  };
                              });
    });
}

bool offerBackup(QWidget& parent, const QString& projectPath, const QString& problem,
                 const std::function<void(const Result<QString>&)>& done)
{
    const auto lastEdit = restorableBackup(projectPath);
    if (!lastEdit)
        return false;
    QPushButton* restore = makeButton(QObject::tr("Restore the backup"), "restoreBackup", "primary");
    QDialog* dialog = makeQuestion(
        parent, QObject::tr("This project cannot be opened"), problem + u'.',
        QObject::tr("Its backup has every edit up to %1. Restoring it keeps the damaged file too, under another name.")
            .arg(timePhrase(*lastEdit)),
        restore);
    QObject::connect(restore, &QPushButton::clicked, dialog, [dialog, projectPath, done] {
        dialog->accept();
        done(restoreBackup(projectPath).map([](const QString& keptPath) {
            return keptPath.isEmpty()
                       ? QObject::tr("Restored from the backup.")
                       : QObject::tr("Restored. The damaged file is kept as %1.").arg(QFileInfo(keptPath).fileName());
        }));
    });
    dialog->open();
    return true;
}

} // namespace beliefnet
