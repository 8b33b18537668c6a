// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/preferences.h"
#include "app/presenter.h"
#include "app/project_opener.h"
#include "views/common/control_names.h"

#include <QMainWindow>

class QStackedWidget;

namespace beliefnet {

class NoticeBar;
class ProjectPage;
class WelcomePage;

/// Shows the welcome page or one project.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();

    /// A project file, or a data set's folder.
    void open(const QString& path) { m_opener->find(path); }
    /// Null while no project is open.
    ProjectPage* page() const { return m_page; }

signals:
    /// It is in the preferences, and holds for the next window.
    void languageChosen();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeActions();
    void applyThemeChoice();
    /// The edit is committed before any view is made.
    void openProject(const QString& path, const Edit& firstEdit = {});
    void closeProject();
    /// If there are unsaved edits, returns true and asks what becomes of them; it then closes the project and goes on.
    bool asksFirst(const std::function<void()>& goOn);

    ControlNamer m_controlNamer;
    Preferences m_preferences;
    bool m_isDesktopDark;
    QList<QAction*> m_openActions;
    QList<QAction*> m_windowActions;
    QStackedWidget* m_pages = nullptr;
    WelcomePage* m_welcome = nullptr;
    ProjectPage* m_page = nullptr;
    NoticeBar* m_notices = nullptr;
    std::optional<Presenter> m_presenter;
    std::optional<ProjectOpener> m_opener;
};

} // namespace beliefnet
