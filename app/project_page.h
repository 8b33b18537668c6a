// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QWidget>

class QActionGroup;
class QBoxLayout;
class QMenu;
class QSplitter;
class QStackedWidget;

namespace beliefnet {

class FrameList;
class LabelDesk;
class PictureView;
struct ProjectActions;

enum class Workspace : std::uint8_t { Review, Label, Knowledge, Study };

/// The window's contents for one open project: it lays the views out and switches between workspaces.
class ProjectPage : public QWidget
{
    Q_OBJECT

public:
    /// The window's own actions go at the top and the bottom of the menu.
    ProjectPage(std::unique_ptr<Project> project, const QList<QAction*>& openActions,
                const QList<QAction*>& windowActions);
    ~ProjectPage() override;

    Workbench& bench() { return m_bench; }
    PictureView& picture() { return *m_picture; }
    void showWorkspace(Workspace workspace);
    /// It stands in the top bar, before the project's menu.
    void addControl(QWidget* control);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTopBar(const ProjectActions& actions, QMenu* menu);
    QWidget* makeStage(const ProjectActions& actions);
    QWidget* makeBanner(QAction* importBundled);
    void shareHeight();
    void resumeLastVisit();

    Workbench m_bench;
    QActionGroup* m_workspaces;
    QStackedWidget* m_pages;
    PictureView* m_picture;
    QBoxLayout* m_controls = nullptr;
    QSplitter* m_centre = nullptr;
    /// Whether the user has dragged the split between picture and explanation.
    bool m_isHeightChosen = false;
    bool m_isExplanationEnlarged = false;
    FrameList* m_frames = nullptr;
    QWidget* m_side = nullptr;
    QWidget* m_reviewBar = nullptr;
    LabelDesk* m_desk = nullptr;
    QWidget* m_labelBar = nullptr;
    /// The side panels, and the workspaces that show each.
    QList<std::pair<QWidget*, QList<Workspace>>> m_sidePanels;
};

} // namespace beliefnet
