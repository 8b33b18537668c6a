// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/presenter.h"

#include "app/actions.h"
#include "app/project_page.h"
#include "model/formats/files.h"
#include "views/common/controls.h"
#include "views/present/frame_decks.h"
#include "views/present/slide_view.h"
#include "views/present/tour_deck.h"

#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTemporaryDir>

namespace beliefnet {

Presenter::Presenter(QWidget& window, QStackedWidget& pages)
    : m_window(window), m_pages(pages),
      m_tourAction(makeAction(window, "tour", tr("Take the guided tour"), {}, [this] { startTour(); })),
      m_stage(new QWidget), m_view(new SlideView)
{
    QVBoxLayout* content = column({m_view, makeControls()}, 0);
    content->setStretch(0, 1);
    m_stage->setLayout(content);
}

Presenter::~Presenter()
{
    delete m_stage;
}

/// The actions have no names, which keeps them out of the key list: their buttons show the keys.
QWidget* Presenter::makeControls()
{
    const auto key = [this](const QList<QKeySequence>& keys, const std::function<void()>& run) {
        return makeAction(*m_stage, "", {}, keys, run);
    };
    const auto button = [](const QString& text, QAction* action) {
        action->setText(text.section("  ", 1));
        return makeButton(text, action, "flat");
    };
    QAction* explain = makeSwitch(*m_stage, "", {}, {Qt::Key_E}, false,
                                  [this](bool isOn) { m_view->setLook({m_view->look().hasOverlay, isOn}); });
    QAction* bare = makeSwitch(*m_stage, "", {}, {Qt::Key_T}, false,
                               [this](bool isOn) { m_view->setLook({!isOn, m_view->look().isExplained}); });
    QAction* restart = key({Qt::Key_Home}, [this] { m_view->deck()->restart(); });
    QAction* exit = key({Qt::Key_Escape, Qt::Key_F11}, [this] { leave(); });
    for (QAction* action : {restart, exit})
        action->setAutoRepeat(false);
    key({Qt::SHIFT | Qt::Key_Tab}, [this] { m_view->stepRegion(-1); });

    auto* controls = new QWidget;
    controls->setLayout(row(
        {button(tr("←  Back"), key({Qt::Key_Left, Qt::Key_A, Qt::Key_PageUp}, [this] { m_view->deck()->step(-1); })),
         button(tr("→  Next"),
                key({Qt::Key_Right, Qt::Key_D, Qt::Key_PageDown, Qt::Key_Space}, [this] { m_view->deck()->step(1); })),
         button(tr("E  Explanation"), explain),
         button(tr("Tab  Next region"), key({Qt::Key_Tab}, [this] { m_view->stepRegion(1); })),
         button(tr("T  Bare picture"), bare), Stretch(), button(tr("Home  Start again"), restart),
         button(tr("Esc  Leave"), exit)},
        10));
    controls->layout()->setContentsMargins(24, 0, 24, 6);
    return controls;
}

void Presenter::attach(ProjectPage& page)
{
    m_page = &page;
    connect(&page.bench(), &Workbench::noticed, this, [this](const QString& message, Severity severity) {
        if (!isPresenting() || severity == Severity::Problem)
            emit noticed(message, severity);
    });
    addPresentActions(page, m_tourAction, [this](Presented what) { present(what); });
    if (!m_scratch || !isScratch(page.bench().project().path()))
        return;
    // The connection keeps the folder until the project in it has closed.
    connect(&page, &QObject::destroyed, [scratch = std::move(m_scratch)] {});
    m_tour = std::make_unique<TourDeck>(page.bench());
    connect(m_tour.get(), &TourDeck::restartWanted, this, &Presenter::startTour);
    showDeck(*m_tour);
}

void Presenter::detach()
{
    // A tour that starts again stays on the full screen.
    if (!m_isOpeningTour)
        leave();
    m_deck.reset();
    m_tour.reset();
    m_page = nullptr;
}

void Presenter::startTour()
{
    const auto scratch = std::make_shared<QTemporaryDir>();
    m_job.start(
        [this, scratch, path = scratch->filePath(QString("tour") + projectSuffix)](const LatestJob::Handle& job) {
            const Result<> made =
                scratch->isValid() ? createTourProject(path) : fileFailure(QDir::tempPath(), scratch->errorString());
            job.report([this, scratch, path, made] {
                if (!made) {
                    emit noticed(made.error(), Severity::Problem);
                    return;
                }
                m_tourPath = path;
                m_scratch = scratch;
                const QScopedValueRollback opening(m_isOpeningTour, true);
                emit tourProjectMade(path);
            });
        });
}

void Presenter::present(Presented what)
{
    if (m_tour && what == Presented::Frames) {
        showDeck(*m_tour);
        return;
    }
    // Only Review plans routes.
    m_page->showWorkspace(Workspace::Review);
    if (what == Presented::Frames)
        m_deck = std::make_unique<FrameDeck>(m_page->bench());
    else
        m_deck = std::make_unique<BookmarkDeck>(m_page->bench());
    showDeck(*m_deck);
}

void Presenter::showDeck(Deck& deck)
{
    m_view->setDeck(&deck);
    // A projector may have fewer pixels than the page needs.
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    if (!isPresenting()) {
        m_windowBefore = {m_window.windowState(), m_window.minimumSize()};
        m_window.setMinimumSize(1, 1);
        m_window.setWindowState(m_windowBefore->state | Qt::WindowFullScreen);
        m_pages.addWidget(m_stage);
    }
    m_pages.setCurrentWidget(m_stage);
    m_view->setFocus();
}

void Presenter::leave()
{
    if (!isPresenting())
        return;
    const WindowShape before = std::exchange(m_windowBefore, std::nullopt).value();
    m_window.setWindowState(before.state);
    m_window.setMinimumSize(before.minimumSize);
    m_page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_pages.removeWidget(m_stage);
    m_pages.setCurrentWidget(m_page);
    m_page->showWorkspace(Workspace::Review);
    m_deck.reset();
    if (m_tour)
        emit noticed(tr("This is a scratch copy, and edits to it are not kept. F11 returns to the tour."),
                     Severity::Information);
}

} // namespace beliefnet
