// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/review_actions.h"

#include "app/actions.h"
#include "model/formats/nav2_map.h"
#include "model/project/log_edits.h"
#include "model/project/review_edits.h"
#include "views/common/file_choice.h"
#include "views/frames/frame_list.h"
#include "views/route/replay_dialog.h"
#include "views/route/route_panel.h"
#include "views/route/timeline.h"
#include "views/route/traversal_dialog.h"
#include "views/route/vehicle_dialog.h"

#include <QMenu>

namespace beliefnet {
namespace {

void goToAttention(Workbench& bench, int step)
{
    if (const auto next = bench.drive().nextNeedingAttention(bench.focus().index(), step))
        bench.focus().show(*next);
    else
        emit bench.noticed(QObject::tr("No further frame needs attention."), Severity::Information);
}

QList<QAction*> makeHandOverActions(Workbench& bench, QWidget& bar)
{
    const QString logs = QObject::tr("CSV files (*.csv *.tsv *.txt)");
    QAction* routes = makeAction(bar, "importRoutes", QObject::tr("Import logged routes…"), {}, [&bench, &bar, logs] {
        chooseFileToOpen(bar, QObject::tr("Import logged routes"), logs, [&bench](const QString& path) {
            bench.submitInBackground(QObject::tr("Importing the logged routes…"),
                                     [path](const Snapshot& snapshot) { return importLoggedRoutes(snapshot, path); });
        });
    });
    QAction* traversals =
        makeAction(bar, "importTraversals", QObject::tr("Learn from a traversal log…"), {}, [&bench, &bar, logs] {
            chooseFileToOpen(bar, QObject::tr("Learn from a traversal log"), logs,
                             [&bench, &bar](const QString& path) { openTraversalDialog(bench, path, bar); });
        });
    for (QAction* action : {routes, traversals})
        action->setEnabled(bench.project().isEditable());

    QAction* nav2 = makeAction(bar, "exportNav2", QObject::tr("Export this frame's Nav2 maps…"), {}, [&bench, &bar] {
        if (!bench.routes().plan())
            return;
        chooseFileToSave(bar, QObject::tr("Export Nav2 maps"), "map.yaml", {QObject::tr("Nav2 map (*.yaml)")},
                         [&bench, grid = bench.routes().plan()->grid](const QString& path) {
                             bench.check(writeNav2Maps(grid, path).map([](const QStringList&) {}));
                         });
    });
    QAction* all = makeAction(bar, "exportRoutes", QObject::tr("Export all routes…"), {}, [&bench, &bar] {
        chooseFileToSave(
            bar, QObject::tr("Export all routes"), "routes.json",
            {QObject::tr("JSON file (*.json)"), QObject::tr("CSV file (*.csv)")}, [&bench](const QString& path) {
                bench.runInBackground(QObject::tr("Exporting the routes…"),
                                      [&bench, path](const Snapshot& snapshot, const CancelCheck& isCancelled) {
                                          return [&bench, written = exportRoutes(snapshot, path, isCancelled)] {
                                              bench.check(written);
                                          };
                                      });
            });
    });
    return {routes, traversals, nav2, all};
}

void addDecisionControls(Workbench& bench, QWidget& bar, RoutePanel& panel, FrameList& frames)
{
    const auto deciding = [&](Verdict verdict) {
        return [&bench, &panel, &frames, verdict] {
            if (!panel.decide(verdict))
                return;
            if (frames.showsOnlyAttention())
                goToAttention(bench, 1);
            else
                bench.focus().stepFrame(1);
        };
    };
    QAction* approve =
        makeAction(bar, "approve", QObject::tr("Approve the route"), {Qt::Key_Y}, deciding(Verdict::Approved));
    QAction* reject =
        makeAction(bar, "reject", QObject::tr("Reject the route"), {Qt::Key_N}, deciding(Verdict::Rejected));
    QAction* run = makeAction(bar, "approveRun", QObject::tr("Approve the rest of this uneventful run"),
                              {Qt::SHIFT | Qt::Key_Y}, [&bench] {
                                  bench.submitInBackground(QObject::tr("Approving the run…"),
                                                           [first = bench.focus().index()](const Snapshot& snapshot) {
                                                               return approveUneventfulRun(snapshot, first);
                                                           });
                              });
    QAction* noise = makeAction(bar, "markNoise", QObject::tr("This region is mask noise"), {Qt::Key_M},
                                [&bench] { bench.submitForSelection(markAsNoise); });
    QAction* note =
        makeAction(bar, "editNote", QObject::tr("Write a note"), {Qt::Key_O}, [&panel] { panel.editNote(); });
    QAction* vehicle =
        makeAction(bar, "vehicle", QObject::tr("Vehicle…"), {}, [&bench, &bar] { openVehicleDialog(bench, bar); });
    QAction* replay = makeAction(bar, "replay", QObject::tr("Replay the decision"), {Qt::Key_P},
                                 [&bench, &bar] { openReplayDialog(bench, bench.focus().index(), bar); });
    for (QAction* action : {approve, reject, run, noise, note, vehicle}) {
        action->setEnabled(bench.project().isEditable() && bench.project().dataset().frameCount() > 0);
        action->setAutoRepeat(false);
    }
    replay->setEnabled(false);
    QObject::connect(&bench.focus(), &Focus::changed, replay, [&bench, replay] {
        const Dataset& dataset = bench.project().dataset();
        replay->setEnabled(dataset.frameCount() > 0 &&
                           bench.contents().decisions.contains(dataset.frame(bench.focus().index()).name));
    });

    auto* menu = new QMenu(&bar);
    menu->addActions({run, replay, noise});
    menu->addSeparator();
    menu->addActions(QList{vehicle} + makeHandOverActions(bench, bar));
    QPushButton* more = makeButton(QObject::tr("More"), "moreReview", "menu");
    more->setMenu(menu);
    panel.addControls(
        {makeButton(QObject::tr("Approve"), approve, "primary"), makeButton(QObject::tr("Reject"), reject), more});
}

} // namespace

QWidget* makeReviewBar(Workbench& bench, RoutePanel& panel, FrameList& frames)
{
    auto* bar = new QWidget;
    auto* timeline = new Timeline(bench);
    addDecisionControls(bench, *bar, panel, frames);
    makeAction(*bar, "nextAttention", QObject::tr("Next frame that needs attention"), {Qt::SHIFT | Qt::Key_D},
               [&bench] { goToAttention(bench, 1); });
    makeAction(*bar, "previousAttention", QObject::tr("Previous one that needs attention"), {Qt::SHIFT | Qt::Key_A},
               [&bench] { goToAttention(bench, -1); });

    QAction* play = makeSwitch(*bar, "play", QObject::tr("Play the drive"), {Qt::Key_Space}, false,
                               [timeline](bool isOn) { timeline->setPlaying(isOn); });
    QAction* loop = makeSwitch(*bar, "loop", QObject::tr("Start again at the end of the drive"), {}, false,
                               [timeline](bool isOn) { timeline->setLooping(isOn); });
    QAction* live =
        makeSwitch(*bar, "live", QObject::tr("Follow new frames as they are written into the data set's folder"), {},
                   false, [&bench, timeline](bool isOn) {
                       timeline->setPlaying(false);
                       bench.live().setFollowing(isOn);
                   });
    QObject::connect(timeline, &Timeline::playingChanged, play, &QAction::setChecked);
    QObject::connect(&bench.live(), &LiveFolder::followingChanged, live,
                     [&bench, live] { live->setChecked(bench.live().isFollowing()); });
    bar->setLayout(
        row({makeButton(QObject::tr("Play"), play, "switch"), timeline, makeButton(QObject::tr("Loop"), loop, "switch"),
             makeButton(QObject::tr("Live"), live, "switch")},
            6));
    return bar;
}

} // namespace beliefnet
