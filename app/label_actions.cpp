// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/label_actions.h"

#include "app/actions.h"
#include "model/project/reshape_edits.h"
#include "views/canvas/picture_view.h"
#include "views/label/class_editor.h"
#include "views/label/progress_panel.h"
#include "views/label/queue_panel.h"
#include "views/label/rating_guide.h"
#include "views/label/ruler_layer.h"
#include "views/label/scale_dialog.h"
#include "views/label/stroke_tool.h"
#include "views/label/team_panel.h"
#include "views/region/region_list_panel.h"
#include "views/region/region_panel.h"

#include <QMenu>
#include <QTabWidget>

namespace beliefnet {
namespace {

void addLevelKeys(LabelDesk& desk, QWidget& stage)
{
    for (const Level level : allLevels) {
        const int key = level == keepClearLevel ? Qt::Key_X : Qt::Key_0 + level.value();
        QAction* action =
            makeAction(stage, "relabel", QObject::tr("Label with that level; X is 10"), {key}, [&desk, level] {
                desk.answer([level](const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions) {
                    return relabel(snapshot, frame, regions, level);
                });
            });
        action->setProperty("keyFamily", QObject::tr("0 to 9, X"));
        action->setAutoRepeat(false);
    }
}

/// Enter and Escape mean something else in other controls, so they work only in the picture.
void addPictureKeys(LabelDesk& desk, PictureView& picture, StrokeTool& tool)
{
    Focus& focus = desk.bench().focus();
    const auto accept = [&] {
        if (tool.mode()) {
            tool.finish();
        } else if (desk.isActive()) {
            desk.answer([&](const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions) {
                return acceptSuggestion(snapshot, frame, regions, focus.carried());
            });
        }
    };
    const auto cancel = [&] {
        if (!tool.mode()) {
            focus.keep({});
            focus.select({});
        }
        tool.setMode({});
    };
    for (QAction* action : {makeAction(picture, "accept", QObject::tr("In Label: accept the suggestion"),
                                       {Qt::Key_Return, Qt::Key_Enter}, accept),
                            makeAction(picture, "deselect", QObject::tr("Select nothing"), {Qt::Key_Escape}, cancel)}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setAutoRepeat(false);
    }
}

QAction* makeRemarkAction(LabelDesk& desk, QWidget& bar, Remark remark, const QString& text, Qt::Key key)
{
    QAction* action =
        makeAction(bar, remark == Remark::CannotTell ? "cannotTell" : "wrongMask", text, {key}, [&desk, remark] {
            desk.answer([remark](const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions) {
                return remarkOn(snapshot, frame, regions, remark);
            });
        });
    action->setAutoRepeat(false);
    return action;
}

QAction* makeToolSwitch(StrokeTool& tool, QWidget& bar, Reshape mode, const QString& text, Qt::Key key)
{
    QAction* action = makeSwitch(bar, mode == Reshape::Split ? "splitRegion" : "drawRegion", text, {key}, false,
                                 [&tool, mode](bool isOn) { tool.setMode(isOn ? std::optional(mode) : std::nullopt); });
    QObject::connect(&tool, &StrokeTool::modeChanged, action,
                     [&tool, action, mode] { action->setChecked(tool.mode() == mode); });
    return action;
}

QMenu* makeMoreMenu(LabelDesk& desk, QWidget& bar, PictureView& picture)
{
    Workbench& bench = desk.bench();
    Focus& focus = bench.focus();
    auto* ruler = new RulerLayer(bench, &picture);
    picture.addLayer(ruler);
    QAction* showRuler = makeSwitch(bar, "ruler", QObject::tr("Show the vehicle's width at the pointer"), {Qt::Key_V},
                                    true, [ruler](bool isOn) { ruler->setShown(isOn); });
    QObject::connect(&desk, &LabelDesk::switched, ruler,
                     [&desk, ruler, showRuler] { ruler->setShown(desk.isActive() && showRuler->isChecked()); });
    QAction* restore = makeAction(bar, "restoreRegions", QObject::tr("Restore this frame's regions from its mask"), {},
                                  [&] { bench.submit(restoreRegions(bench.snapshot(), focus.index())); });
    const auto follow = [&bench, &focus, restore] {
        restore->setEnabled(bench.project().isEditable() &&
                            indexOf(focus.index()) < bench.project().dataset().frameCount() &&
                            bench.contents().regionEdits.contains(bench.project().dataset().frame(focus.index()).name));
    };
    follow();
    QObject::connect(&focus, &Focus::changed, restore, follow);

    auto* menu = new QMenu(&bar);
    menu->addActions(
        {makeAction(bar, "keepSelected", QObject::tr("Keep this region selected, and go to the next"), {Qt::Key_J},
                    [&focus] {
                        focus.keep(focus.editableRegions());
                        focus.stepRegion(1);
                    }),
         makeAction(bar, "selectClass", QObject::tr("Select all of this class in the frame"), {QKeySequence::SelectAll},
                    [&focus] { focus.selectSameClass(); }),
         makeAction(bar, "skipInQueue", QObject::tr("Skip to the next in the queue"), {Qt::Key_Q},
                    [&desk] { desk.skip(); }),
         makeAction(bar, "nextQueue", QObject::tr("Choose the next queue"), {Qt::SHIFT | Qt::Key_Q}, [&desk] {
             desk.setQueue(static_cast<Queue>((indexOf(desk.queue()) + 1) % queueNames.all.size()));
         })});
    menu->addSeparator();
    menu->addActions({makeSwitch(bar, "carry", QObject::tr("Carry labels on from the frame before"), {Qt::Key_P}, false,
                                 [&desk](bool isOn) {
                                     desk.setCarrying(isOn);
                                     emit desk.bench().noticed(
                                         isOn ? QObject::tr("Labels are carried on as suggestions. Enter takes one.")
                                              : QObject::tr("Labels are no longer carried on."),
                                         Severity::Information);
                                 }),
                      showRuler, restore});
    menu->addSeparator();
    menu->addActions(
        {makeAction(bar, "editClasses", QObject::tr("Edit the classes…"), {}, [&] { ClassEditor::open(bench, bar); }),
         makeAction(bar, "editLevels", QObject::tr("Edit the levels…"), {}, [&] { showScaleDialog(bench, bar); })});
    return menu;
}

QWidget* makeLabelBar(LabelDesk& desk, PictureView& picture, StrokeTool& tool)
{
    Workbench& bench = desk.bench();
    auto* bar = new QWidget;
    QAction* cannotTell =
        makeRemarkAction(desk, *bar, Remark::CannotTell, QObject::tr("Answer: can't tell"), Qt::Key_U);
    QAction* wrongMask =
        makeRemarkAction(desk, *bar, Remark::WrongMask, QObject::tr("Answer: the mask is wrong"), Qt::Key_K);
    QAction* split = makeToolSwitch(tool, *bar, Reshape::Split, QObject::tr("Split a region with a stroke"), Qt::Key_S);
    QAction* draw =
        makeToolSwitch(tool, *bar, Reshape::Draw, QObject::tr("Draw a region that the mask missed"), Qt::Key_N);
    QAction* merge = makeAction(*bar, "mergeRegions", QObject::tr("Merge the selected regions"), {Qt::Key_M}, [&bench] {
        submitForSelectedRegions(bench,
                                 [](const Snapshot& snapshot, const AssessedFrame& frame, const Regions& regions) {
                                     return mergeRegions(snapshot, frame, regions.ids);
                                 });
    });
    QAction* blind = makeSwitch(*bar, "blind", QObject::tr("Hide the model's and others' levels"), {Qt::Key_H}, false,
                                [&desk](bool isOn) { desk.setBlind(isOn); });
    QObject::connect(&desk, &LabelDesk::switched, blind, [&desk, blind] { blind->setChecked(desk.isBlind()); });
    QAction* guide = makeAction(*bar, "guide", QObject::tr("Show the rating guide"), {Qt::Key_I},
                                [&desk, bar] { showRatingGuide(desk, *bar); });
    QAction* done =
        makeSwitch(*bar, "markDone", QObject::tr("Mark the frame as done, or reopen it"),
                   {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, false, [&desk](bool) { desk.toggleDone(); });
    done->setAutoRepeat(false);
    const auto follow = [&bench, done] {
        const AssessedFrame* frame = bench.focus().frame();
        done->setChecked(frame &&
                         bench.contents().doneFrames.contains(bench.project().dataset().frame(frame->index).name));
    };
    QObject::connect(&bench.focus(), &Focus::changed, done, follow);
    for (QAction* action : {cannotTell, wrongMask, split, draw, merge, done})
        action->setEnabled(bench.project().isEditable());

    QPushButton* more = makeButton(QObject::tr("More"), "labelMenu", "menu");
    more->setMenu(makeMoreMenu(desk, *bar, picture));
    const auto flat = [](const QString& text, QAction* action) { return makeButton(text, action, "flat"); };
    bar->setLayout(row({flat(QObject::tr("Can't tell"), cannotTell), flat(QObject::tr("Mask is wrong"), wrongMask),
                        Stretch(), flat(QObject::tr("Split"), split), flat(QObject::tr("Merge"), merge),
                        flat(QObject::tr("Draw"), draw), Stretch(), flat(QObject::tr("Blind"), blind),
                        flat(QObject::tr("Guide"), guide), more, makeButton(QObject::tr("Done"), done, "switch")},
                       3));
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return bar;
}

} // namespace

LabelActions::LabelActions(LabelDesk& desk, QWidget& stage, PictureView& picture, RegionPanel& region)
{
    Workbench& bench = desk.bench();
    auto* tool = new StrokeTool(bench, &picture);
    picture.addLayer(tool);
    QObject::connect(tool, &StrokeTool::regionDrawn, &region, &RegionPanel::pickClass);
    QObject::connect(tool, &StrokeTool::modeChanged, &picture, [tool, &picture] {
        picture.setRestingCursor(tool->mode() ? Qt::CrossCursor : Qt::ArrowCursor);
        if (tool->mode())
            picture.setFocus();
    });
    QObject::connect(&desk, &LabelDesk::switched, tool, [tool] { tool->setMode({}); });
    addLevelKeys(desk, stage);
    addPictureKeys(desk, picture, *tool);
    makeAction(stage, "changeClass", QObject::tr("Change the class"), {Qt::Key_C}, [&region] { region.pickClass(); });
    removeLabel = makeAction(stage, "removeLabel", QObject::tr("Remove my label"), {Qt::Key_Delete},
                             [&bench] { submitForSelectedRegions(bench, removeOwnLabel); });
    QObject::connect(&bench.focus(), &Focus::changed, removeLabel, [&bench, action = removeLabel] {
        const auto hasOwnLabel = [&](RegionId id) {
            const QList<Label>& labels = bench.focus().frame()->labelled->region(id).labels;
            return std::ranges::find(labels, currentUser(), &Label::author) != labels.end();
        };
        action->setEnabled(bench.project().isEditable() &&
                           std::ranges::any_of(bench.focus().editableRegions(), hasOwnLabel));
    });
    bar = makeLabelBar(desk, picture, *tool);
}

QWidget* makeLabelTabs(LabelDesk& desk, QAction* importLabels)
{
    auto* queue = new QueuePanel(desk);
    auto* team = new TeamPanel(desk, importLabels);
    QFrame* card = makeTabbedCard("labelTabs", {{QObject::tr("Regions"), new RegionListPanel(desk.bench())},
                                                {QObject::tr("Queue"), queue},
                                                {QObject::tr("Progress"), new ProgressPanel(desk)},
                                                {QObject::tr("Team"), team}});
    QObject::connect(&desk, &LabelDesk::queueChosen, queue,
                     [card, queue] { card->findChild<QTabWidget*>()->setCurrentWidget(queue); });
    return card;
}

} // namespace beliefnet
