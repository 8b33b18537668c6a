// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/backup.h"
#include "model/project/drive_survey.h"
#include "model/project/live_folder.h"
#include "model/project/survey.h"
#include "model/project/trainer.h"
#include "views/route/route_focus.h"

namespace beliefnet {

enum class Severity : std::uint8_t { Information, Problem };

/// An open project with its background work: what every view is given.
class Workbench : public QObject
{
    Q_OBJECT

public:
    explicit Workbench(std::unique_ptr<Project> project);

    Project& project() { return *m_project; }
    const Snapshot& snapshot() const { return m_project->snapshot(); }
    const Contents& contents() const { return m_project->contents(); }
    Focus& focus() { return m_focus; }
    RouteFocus& routes() { return m_routes; }
    DriveSurvey& drive() { return m_drive; }
    LiveFolder& live() { return m_live; }
    Trainer& trainer() { return m_trainer; }
    const Survey& survey() const { return m_survey; }

    /// Commits the edit, or tells the user why not. Returns whether it counts: one that cannot be written waits in the
    /// project, which then has a `saveProblem`.
    bool submit(const Result<Edit>& edit);
    /// The same for an edit of the selected region; without one, nothing happens.
    void
    submitForSelection(const std::function<Result<Edit>(const Snapshot&, const AssessedFrame&, RegionId)>& makeEdit);
    /// The same for an edit that is slow to make, such as an import.
    void submitInBackground(const QString& activity, const std::function<Result<Edit>(const Snapshot&)>& makeEdit);
    /// One slow task at a time. `work` runs in the background, and what it returns runs on the GUI thread.
    void runInBackground(const QString& activity,
                         const std::function<std::function<void()>(const Snapshot&, const CancelCheck&)>& work);
    /// Empty unless such a task is running.
    const QString& activity() const { return m_activity; }
    void cancelActivity();

    /// These go to the frame that the step is about.
    void undo();
    void redo();

    /// Tells the user of a failure. Returns whether there was none.
    bool check(const Result<>& result);

signals:
    void noticed(const QString& message, beliefnet::Severity severity);
    /// Whatever was wrong before it is out of date.
    void editAccepted();
    void activityChanged();
    /// The window is to open that project in this one's place, and to commit the edit before it shows any view.
    void reopeningWanted(const QString& path, const beliefnet::Edit& edit);

private:
    void announceStep(const HistoryEntry& step, const QString& pattern);
    void showNewestFrame();
    void announceChanges();
    void announceUnreadableFrames();

    std::unique_ptr<Project> m_project;
    RollingBackup m_backup;
    Focus m_focus;
    RouteFocus m_routes;
    DriveSurvey m_drive;
    LiveFolder m_live;
    Trainer m_trainer;
    Survey m_survey;
    QString m_activity;
    /// Until then, news of the model would cover the message about an undo or an import.
    QDeadlineTimer m_readingTime;
    LatestJob m_editJob;
};

} // namespace beliefnet
