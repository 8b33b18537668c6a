// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/main_window.h"

#include "app/actions.h"
#include "app/project_page.h"
#include "model/formats/dataset_readers.h"
#include "views/canvas/picture_view.h"
#include "views/common/file_choice.h"
#include "views/common/notice_bar.h"
#include "views/common/style.h"
#include "views/recovery/recovery_dialogs.h"
#include "views/welcome/welcome_page.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace beliefnet {
namespace {

/// Without a desktop to follow, pictures look best on dark.
bool isDesktopDark()
{
    const bool hasDesktop = qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP") || QSysInfo::kernelType() != "linux";
    return !hasDesktop || QApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

MainWindow::MainWindow() : m_isDesktopDark(isDesktopDark())
{
    applyThemeChoice();
    m_pages = new QStackedWidget;
    m_notices = new NoticeBar(this);
    m_opener.emplace(*this, *m_notices, [this](const QString& path) { openProject(path); });
    m_presenter.emplace(*this, *m_pages);
    connect(&*m_presenter, &Presenter::tourProjectMade, this, [this](const QString& path) { openProject(path); });
    connect(&*m_presenter, &Presenter::noticed, m_notices, &NoticeBar::showNotice);
    makeActions();
    setWindowIcon(QIcon(":/icons/beliefnet.svg"));
    setAcceptDrops(true);
    setMinimumSize(1100, 640);
    setCentralWidget(m_pages);
    m_welcome = new WelcomePage(m_openActions[0], m_openActions[1], m_openActions[2], m_presenter->tourAction());
    m_pages->addWidget(m_welcome);
    connect(m_welcome, &WelcomePage::projectChosen, this, &MainWindow::open);
    if (!restoreGeometry(m_preferences.windowGeometry()))
        resize(QSize(1600, 900).boundedTo(screen()->availableSize()));
    closeProject();
}

void MainWindow::makeActions()
{
    const auto openChosen = [this](const QString& path) { open(path); };
    m_openActions = {
        makeAction(*this, "openSample", tr("Open the sample drive"), {}, [this] { open(sampleDriveFolder); }),
        makeAction(*this, "openDataset", tr("Open a data set…"), {Qt::CTRL | Qt::Key_U},
                   [this, openChosen] { chooseFolder(*this, tr("Open a data set"), openChosen); }),
        makeAction(*this, "openProject", tr("Open a project…"), {QKeySequence::Open}, [this, openChosen] {
            chooseFileToOpen(*this, tr("Open a project"), tr("BeliefNet projects (*.beliefnet)"), openChosen);
        })};

    QAction* themes = makeChoiceMenu(*this, "theme", tr("Theme"), {tr("Follow the desktop"), tr("Dark"), tr("Light")},
                                     indexOf(m_preferences.theme()), [this](int choice) {
                                         m_preferences.setTheme(static_cast<ThemeChoice>(choice));
                                         applyThemeChoice();
                                     });
    // Each language goes by its own name, for someone who cannot read the present one.
    QAction* languages =
        makeChoiceMenu(*this, "language", tr("Language"), {tr("Follow the desktop"), "English", "Deutsch"},
                       indexOf(m_preferences.language()), [this](int choice) {
                           m_preferences.setLanguage(static_cast<LanguageChoice>(choice));
                           emit languageChosen();
                       });
    // Closing waits for the event loop, because the menu that asks for it belongs to the page.
    m_windowActions = {themes, languages,
                       makeAction(*this, "keys", tr("List the keys"), {Qt::Key_F1}, [this] { showKeyList(*this); }),
                       makeAction(*this, "closeProject", tr("Close the project"), {Qt::CTRL | Qt::Key_W},
                                  [this] { QTimer::singleShot(0, this, &MainWindow::closeProject); }),
                       makeAction(*this, "quit", tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); })};
}

void MainWindow::applyThemeChoice()
{
    const ThemeChoice choice = m_preferences.theme();
    const bool isDark = choice == ThemeChoice::Desktop ? m_isDesktopDark : choice == ThemeChoice::Dark;
    applyTheme(isDark ? Theme::dark() : Theme::light());
}

void MainWindow::openProject(const QString& path, const Edit& firstEdit)
{
    if (m_page && m_page->bench().project().isEditable() &&
        QFileInfo(m_page->bench().project().path()) == QFileInfo(path))
        return;
    if (asksFirst([this, path] { openProject(path); }))
        return;
    auto opened = m_opener->open(path);
    if (!opened)
        return;
    auto& [project, whyNotEditable] = *opened;
    project->keepUnsavedEdits();
    const Result<int> edited = firstEdit.records.isEmpty() ? 0 : project->commit(firstEdit);
    if (!m_presenter->isScratch(path))
        m_preferences.addRecentProject(path);
    closeProject();
    m_page = new ProjectPage(std::move(project), m_openActions, m_windowActions);
    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    m_page->picture().setFocus();
    m_notices->setAnchor(&m_page->picture());
    m_presenter->attach(*m_page);
    connect(&m_page->bench(), &Workbench::editAccepted, m_notices, &QWidget::hide);
    connect(
        &m_page->bench(), &Workbench::reopeningWanted, this,
        [this](const QString& next, const Edit& edit) {
            const auto reopen = [=, this, shown = m_page ? m_page->bench().focus().index() : FrameIndex{}] {
                openProject(next, edit);
                if (m_page && indexOf(shown) < m_page->bench().project().dataset().frameCount())
                    m_page->bench().focus().show(shown);
            };
            if (!asksFirst(reopen)) {
                closeProject();
                reopen();
            }
        },
        Qt::QueuedConnection);
    if (!edited || !firstEdit.warnings.isEmpty())
        m_notices->showNotice(edited ? firstEdit.warnings.first() : edited.error(), Severity::Problem);

    const Dataset& dataset = m_page->bench().project().dataset();
    QString title = dataset.isGenerated ? tr("%1 (generated)").arg(dataset.name) : QFileInfo(path).completeBaseName();
    if (m_presenter->isScratch(path))
        title = tr("%1, scratch copy").arg(title);
    if (!whyNotEditable.isEmpty()) {
        title = tr("%1, read only").arg(title);
        m_notices->showNotice(tr("%1. It is open for reading only.").arg(whyNotEditable), Severity::Problem);
    }
    setWindowTitle(title + " – BeliefNet");
    setWindowFilePath(path);
}

bool MainWindow::asksFirst(const std::function<void()>& goOn)
{
    if (!m_page || m_page->bench().project().unsavedEditCount() == 0)
        return false;
    askBeforeLeaving(m_page->bench(), *m_page, [this, goOn] {
        QTimer::singleShot(0, this, [this, goOn] {
            closeProject();
            goOn();
        });
    });
    return true;
}

void MainWindow::closeProject()
{
    if (asksFirst([] {}))
        return;
    m_presenter->detach();
    delete std::exchange(m_page, nullptr);
    m_welcome->setRecentProjects(m_preferences.recentProjects());
    m_notices->hide();
    setWindowTitle("BeliefNet");
    setWindowFilePath({});
}

/// On a bare display, such as a vehicle's, no window manager hands the keyboard to a dialog and back.
bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowUnblocked)
        activateWindow();
    if (event->type() == QEvent::WindowBlocked) {
        QTimer::singleShot(0, this, [] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->activateWindow();
        });
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!asksFirst([this] { close(); }));
    m_presenter->leave();
    m_preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace beliefnet
