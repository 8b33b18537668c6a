// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/present_actions.h"
#include "views/common/workbench.h"

#include <QSize>

#include <optional>

class QStackedWidget;
class QTemporaryDir;

namespace beliefnet {

class Deck;
class SlideView;
class TourDeck;

/// Puts slides in place of a project's page, on the full screen, and runs the guided tour.
class Presenter : public QObject
{
    Q_OBJECT

public:
    /// `pages` is in `window`, and holds the project's page.
    Presenter(QWidget& window, QStackedWidget& pages);
    ~Presenter() override;

    QAction* tourAction() const { return m_tourAction; }
    bool isPresenting() const { return m_windowBefore.has_value(); }
    /// Whether this is the tour's project, which is deleted when it closes.
    bool isScratch(const QString& projectPath) const { return projectPath == m_tourPath; }

    void attach(ProjectPage& page);
    /// Before the page is deleted.
    void detach();
    void leave();

signals:
    /// The window opens it, and calls `attach`.
    void tourProjectMade(const QString& path);
    /// Its own, and those of the project; while presenting, only problems.
    void noticed(const QString& message, beliefnet::Severity severity);

private:
    struct WindowShape {
        Qt::WindowStates state;
        QSize minimumSize;
    };

    QWidget* makeControls();
    void startTour();
    void present(Presented what);
    void showDeck(Deck& deck);

    QWidget& m_window;
    QStackedWidget& m_pages;
    QAction* m_tourAction;
    QWidget* m_stage;
    SlideView* m_view;
    ProjectPage* m_page = nullptr;
    /// While presenting: what to go back to.
    std::optional<WindowShape> m_windowBefore;
    std::unique_ptr<Deck> m_deck;
    /// It keeps its place while the scratch copy is explored.
    std::unique_ptr<TourDeck> m_tour;
    QString m_tourPath;
    /// The folder of a tour's project that the window has yet to open.
    std::shared_ptr<QTemporaryDir> m_scratch;
    bool m_isOpeningTour = false;
    LatestJob m_job;
};

} // namespace beliefnet
