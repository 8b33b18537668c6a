// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/project_page.h"

#include "app/actions.h"
#include "app/author_dialog.h"
#include "app/label_actions.h"
#include "app/preferences.h"
#include "app/project_actions.h"
#include "app/review_actions.h"
#include "views/canvas/picture_view.h"
#include "views/explanation/explanation_panel.h"
#include "views/frames/frame_list.h"
#include "views/knowledge/knowledge_workspace.h"
#include "views/recovery/recovery_bar.h"
#include "views/region/context_panel.h"
#include "views/region/region_panel.h"
#include "views/route/route_layer.h"
#include "views/route/route_panel.h"
#include "views/study/study_workspace.h"
#include "views/study/training_status.h"

#include <QActionGroup>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace beliefnet {
namespace {

constexpr int gutter = 8;
constexpr int sideWidth = 340;
constexpr int knowledgeWidth = 400;

} // namespace

ProjectPage::ProjectPage(std::unique_ptr<Project> project, const QList<QAction*>& openActions,
                         const QList<QAction*>& windowActions)
    : m_bench(std::move(project)), m_workspaces(new QActionGroup(this)), m_pages(new QStackedWidget),
      m_picture(new PictureView(m_bench))
{
    const ProjectActions actions(m_bench, *this);
    auto* menu = new QMenu(this);
    for (const QList<QAction*>& group :
         {openActions,
          actions.files,
          {actions.retrain, actions.automaticRetraining},
          {makeAction(*this, "author", tr("Your name…"), {}, [this] { askForAuthor(*this); })},
          windowActions}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    auto* study = new StudyWorkspace(m_bench);
    connect(study, &StudyWorkspace::regionChosen, this, [this] { showWorkspace(Workspace::Review); });
    m_pages->addWidget(makeStage(actions));
    m_pages->addWidget(study);
    QVBoxLayout* body = column({new RecoveryBar(m_bench, this), m_pages});
    body->setContentsMargins(gutter, gutter, gutter, gutter);
    setLayout(column({makeTopBar(actions, menu), body}, 0));
    resumeLastVisit();
}

void ProjectPage::resumeLastVisit()
{
    const LastVisit visit = Preferences().lastVisitTo(m_bench.project().path());
    m_isHeightChosen = m_centre->restoreState(visit.split);
    m_desk->setBlind(visit.isBlind);
    showWorkspace(static_cast<Workspace>(std::clamp(visit.workspace, 0, static_cast<int>(Workspace::Study))));
    if (const auto index = m_bench.project().dataset().findFrame(visit.frame))
        m_bench.focus().show(*index);
}

ProjectPage::~ProjectPage()
{
    if (const Dataset& dataset = m_bench.project().dataset(); indexOf(m_bench.focus().index()) < dataset.frameCount()) {
        Preferences().setLastVisitTo(m_bench.project().path(),
                                     {dataset.frame(m_bench.focus().index()).name,
                                      static_cast<int>(m_workspaces->actions().indexOf(m_workspaces->checkedAction())),
                                      m_desk->isBlind(), m_isHeightChosen ? m_centre->saveState() : QByteArray()});
    }
    // The views refer to the workbench, so they go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* ProjectPage::makeTopBar(const ProjectActions& actions, QMenu* menu)
{
    QHBoxLayout* line = row({}, 4);
    const std::array<std::pair<const char*, QString>, 4> names{
        {{"review", tr("Review")}, {"label", tr("Label")}, {"knowledge", tr("Knowledge")}, {"study", tr("Study")}}};
    for (int index = 0; const auto& [name, text] : names) {
        const auto workspace = static_cast<Workspace>(index);
        QAction* action =
            makeSwitch(*this, name, tr("%1 workspace").arg(text), {QKeySequence(QString("Ctrl+%1").arg(++index))},
                       false, [this, workspace](bool) { showWorkspace(workspace); });
        line->addWidget(makeButton(text, m_workspaces->addAction(action), "workspace"));
    }
    QPushButton* menuButton = makeButton(tr("Project"), "projectMenu", "menu");
    menuButton->setMenu(menu);
    line->addSpacing(12);
    line->addLayout(
        row({makeButton(tr("Undo"), actions.undo, "flat"), makeButton(tr("Redo"), actions.redo, "flat")}, 0));
    m_controls = row({new TrainingStatus(m_bench), menuButton}, 6);
    line->addLayout(m_controls, 1);
    line->setContentsMargins(12, 7, 12, 7);
    auto* bar = new QFrame;
    bar->setProperty("look", "bar");
    bar->setLayout(line);
    return bar;
}

void ProjectPage::addControl(QWidget* control)
{
    m_controls->insertWidget(m_controls->count() - 1, control);
}

QWidget* ProjectPage::makeStage(const ProjectActions& actions)
{
    auto* stage = new QWidget;
    m_frames = new FrameList(m_bench);
    auto* region = new RegionPanel(m_bench);
    m_desk = new LabelDesk(m_bench, stage);
    const StageActions stageActions(m_bench, *stage, *m_picture, *region);
    const LabelActions labelActions(*m_desk, *stage, *m_picture, *region);
    m_labelBar = labelActions.bar;
    connect(m_desk, &LabelDesk::switched, m_frames, [this] { m_frames->setSoleAuthor(m_desk->soleAuthor()); });
    m_picture->addControls({makeButton(tr("Overlay"), stageActions.overlay, "chip"),
                            makeButton(tr("Whole graph"), stageActions.wholeGraph, "chip"),
                            makeButton(tr("Fit"), stageActions.fit, "chip")});
    auto* knowledge = new KnowledgeWorkspace(m_bench);
    QAction* whatIf =
        makeAction(*stage, "whatIf", tr("Try what would change the level"), {Qt::Key_W}, [this, knowledge] {
            knowledge->showWhatIf();
            showWorkspace(Workspace::Knowledge);
        });
    QAction* makeRule = makeAction(*stage, "makeRule", tr("Make a rule from the explanation"), {Qt::Key_R},
                                   [knowledge] { knowledge->makeRule(); });
    connect(&m_bench.focus(), &Focus::changed, makeRule, [this, makeRule, whatIf] {
        whatIf->setEnabled(!m_desk->isBlind());
        makeRule->setEnabled(m_bench.focus().explanation() && m_bench.project().isEditable());
    });
    region->addControls({makeButton(tr("What if…"), whatIf), makeButton(tr("Make a rule"), makeRule),
                         makeButton(tr("Unlabel"), labelActions.removeLabel)});
    connect(m_frames, &FrameList::searchFinished, m_picture, qOverload<>(&QWidget::setFocus));

    m_centre = new QSplitter(Qt::Vertical);
    m_centre->setHandleWidth(gutter);
    m_centre->setChildrenCollapsible(false);
    connect(m_centre, &QSplitter::splitterMoved, this, [this] { m_isHeightChosen = true; });
    auto* route = new RoutePanel(m_bench);
    connect(route, &RoutePanel::noteFinished, m_picture, qOverload<>(&QWidget::setFocus));
    m_picture->addLayer(new RouteLayer(m_bench.routes(), m_picture));
    m_reviewBar = makeReviewBar(m_bench, *route, *m_frames);
    auto* upper = new QWidget;
    upper->setLayout(column({m_picture, m_reviewBar, m_labelBar}, 4));
    m_reviewBar->setProperty("keyGroup", tr("Review"));
    m_labelBar->setProperty("keyGroup", tr("Label"));
    m_reviewBar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_centre->addWidget(upper);
    QAction* enlarge =
        makeSwitch(*stage, "enlarge", tr("Enlarge the explanation"), {Qt::Key_E}, false, [this](bool isOn) {
            m_isExplanationEnlarged = isOn;
            m_isHeightChosen = false;
            shareHeight();
        });
    m_centre->addWidget(new ExplanationPanel(m_bench, enlarge));

    m_sidePanels = {{region, {Workspace::Review, Workspace::Label}},
                    {makeTabbedCard("reviewTabs", {{tr("Route"), route}, {tr("Context"), new ContextPanel(m_bench)}}),
                     {Workspace::Review}},
                    {makeLabelTabs(*m_desk, actions.importLabels), {Workspace::Label}},
                    {knowledge, {Workspace::Knowledge}}};
    m_side = new QWidget;
    QVBoxLayout* side = column({}, gutter);
    for (const auto& [panel, workspaces] : std::as_const(m_sidePanels))
        side->addWidget(panel, panel == region ? 0 : 1);
    m_side->setLayout(side);

    QVBoxLayout* middle = column({makeBanner(actions.importBundled), m_centre}, gutter);
    middle->setStretch(1, 1);
    stage->setLayout(row({m_frames, middle, m_side}, gutter));
    return stage;
}

QWidget* ProjectPage::makeBanner(QAction* importBundled)
{
    const auto& bundled = m_bench.project().dataset().bundled;
    const QString offer =
        bundled && bundled->areModelLabelled
            ? tr("This is the Yamaha set. BeliefNet comes with model-labelled classes, levels and tags for it: "
                 "fit for trying things out, not for driving.")
            : tr("This data set comes with labels or tags of its own.");
    QPushButton* decline = makeButton(tr("Not now"), "declineBundled", "flat");
    QHBoxLayout* line = row({makeWrappedLabel(offer), makeButton(tr("Add them"), importBundled, "primary"), decline});
    line->setStretch(0, 1);
    line->setContentsMargins(14, 7, 8, 7);
    auto* banner = new QFrame(this);
    banner->setObjectName("bundledOffer");
    banner->setProperty("look", "banner");
    banner->setLayout(line);
    banner->setVisible(importBundled->isEnabled() && m_bench.contents().labels.isEmpty());
    connect(decline, &QPushButton::clicked, banner, &QWidget::hide);
    connect(importBundled, &QAction::triggered, banner, &QWidget::hide);
    return banner;
}

void ProjectPage::showWorkspace(Workspace workspace)
{
    m_workspaces->actions()[static_cast<int>(workspace)]->setChecked(true);
    m_pages->setCurrentIndex(workspace == Workspace::Study ? 1 : 0);
    m_bench.focus().setPlanning(workspace == Workspace::Review);
    m_desk->setActive(workspace == Workspace::Label);
    m_bench.drive().setActive(workspace == Workspace::Review);
    if (workspace != Workspace::Review)
        m_bench.live().setFollowing(false);
    if (workspace == Workspace::Study)
        return;
    m_reviewBar->setVisible(workspace == Workspace::Review);
    m_labelBar->setVisible(workspace == Workspace::Label);
    m_frames->setReviewing(workspace == Workspace::Review);
    for (const bool isShowing : {false, true}) {
        for (const auto& [panel, workspaces] : std::as_const(m_sidePanels)) {
            if (workspaces.contains(workspace) == isShowing)
                panel->setVisible(isShowing);
        }
    }
    m_side->setFixedWidth(workspace == Workspace::Knowledge ? knowledgeWidth : sideWidth);
    m_picture->setFocus();
    shareHeight();
}

void ProjectPage::resizeEvent(QResizeEvent* /*event*/)
{
    shareHeight();
}

/// The picture gets the height that its usual shape needs, and the explanation the rest.
void ProjectPage::shareHeight()
{
    if (m_isHeightChosen)
        return;
    const int available = height() - m_pages->y() - 2 * gutter;
    const int pictureWidth = width() - m_side->minimumWidth() - m_frames->minimumWidth() - 4 * gutter;
    const auto heightOf = [](const QWidget* bar) { return bar->isHidden() ? 0 : bar->sizeHint().height() + 4; };
    const int pictureHeight = std::min(pictureWidth * 544 / 1024 + heightOf(m_reviewBar) + heightOf(m_labelBar),
                                       available * (m_isExplanationEnlarged ? 30 : 69) / 100);
    m_centre->setSizes({pictureHeight, available - pictureHeight});
}

} // namespace beliefnet
