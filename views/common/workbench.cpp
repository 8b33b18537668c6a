// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/workbench.h"

#include "model/project/history_wording.h"

namespace beliefnet {

namespace {

constexpr std::chrono::seconds noticeReadingTime{3};

} // namespace

Workbench::Workbench(std::unique_ptr<Project> project)
    : m_project(std::move(project)), m_backup(*m_project), m_focus(*m_project), m_routes(*m_project, m_focus),
      m_drive(*m_project), m_live(*m_project), m_trainer(*m_project), m_survey(*m_project)
{
    const auto report = [this](const QString& message) { check(failure(message)); };
    connect(&m_trainer, &Trainer::failed, this, report);
    connect(&m_backup, &RollingBackup::failed, this, report);
    connect(m_project.get(), &Project::framesAdded, this, &Workbench::showNewestFrame, Qt::QueuedConnection);
    connect(&m_live, &LiveFolder::followingChanged, this, &Workbench::showNewestFrame);
    connect(&m_focus, &Focus::changed, this, &Workbench::showNewestFrame, Qt::QueuedConnection);
    connect(&m_survey, &Survey::changesFound, this, &Workbench::announceChanges);
    connect(&m_survey, &Survey::finished, this, &Workbench::announceUnreadableFrames, Qt::SingleShotConnection);
}

bool Workbench::check(const Result<>& result)
{
    if (!result)
        emit noticed(result.error(), Severity::Problem);
    return result.has_value();
}

bool Workbench::submit(const Result<Edit>& edit)
{
    if (!check(edit.and_then([&](const Edit& made) { return m_project->commit(made); }).map([](int) {})))
        return false;
    emit editAccepted();
    if (const auto more = static_cast<int>(edit->warnings.size()) - 1; more >= 0) {
        const QString& first = edit->warnings.first();
        emit noticed(more == 0 ? first : tr("%1 (and %n more warning(s))", nullptr, more).arg(first),
                     Severity::Problem);
    }
    return true;
}

void Workbench::submitForSelection(
    const std::function<Result<Edit>(const Snapshot&, const AssessedFrame&, RegionId)>& makeEdit)
{
    if (const auto region = m_focus.editableSelection())
        submit(makeEdit(snapshot(), *m_focus.frame(), *region));
}

void Workbench::submitInBackground(const QString& activity,
                                   const std::function<Result<Edit>(const Snapshot&)>& makeEdit)
{
    runInBackground(activity, [this, activity, makeEdit](const Snapshot& basis, const CancelCheck&) {
        return [this, activity, makeEdit, revision = basis.contents.revision, edit = makeEdit(basis)] {
            // An edit made from older contents could overwrite what the user has done since.
            if (revision != contents().revision) {
                submitInBackground(activity, makeEdit);
                return;
            }
            if (submit(edit) && edit->warnings.isEmpty()) {
                m_readingTime.setRemainingTime(noticeReadingTime);
                emit noticed(revision == contents().revision ? tr("Nothing in it is new.") : editPhrase(edit->summary),
                             Severity::Information);
            }
        };
    });
}

void Workbench::runInBackground(const QString& activity,
                                const std::function<std::function<void()>(const Snapshot&, const CancelCheck&)>& work)
{
    if (!m_activity.isEmpty()) {
        check(failure(tr("Still busy: %1 Wait for that, or cancel it.").arg(m_activity)));
        return;
    }
    m_activity = activity;
    m_editJob.start([this, work, basis = snapshot()](const LatestJob::Handle& job) {
        job.report([this, finish = work(basis, [&] { return job.isCancelled(); })] {
            cancelActivity();
            finish();
        });
    });
    emit activityChanged();
}

void Workbench::cancelActivity()
{
    m_editJob.cancel();
    m_activity.clear();
    emit activityChanged();
}

void Workbench::undo()
{
    if (const HistoryEntry* next = m_project->nextUndo()) {
        if (const HistoryEntry step = *next; check(m_project->undo()))
            announceStep(step, tr("Undone: %1"));
    }
}

void Workbench::redo()
{
    if (const HistoryEntry* next = m_project->nextRedo()) {
        if (const HistoryEntry step = *next; check(m_project->redo()))
            announceStep(step, tr("Redone: %1"));
    }
}

void Workbench::announceStep(const HistoryEntry& step, const QString& pattern)
{
    if (const auto frame = m_project->dataset().findFrame(step.summary.frame))
        m_focus.show(*frame);
    emit editAccepted();
    m_readingTime.setRemainingTime(noticeReadingTime);
    emit noticed(pattern.arg(editPhrase(step.summary)), Severity::Information);
}

/// A frame that is loading is left to finish, so that a fast stream still shows some; those in between are skipped.
void Workbench::showNewestFrame()
{
    if (m_live.isFollowing() && m_focus.isCurrent())
        m_focus.show(static_cast<FrameIndex>(m_project->dataset().frameCount() - 1));
}

void Workbench::announceChanges()
{
    if ((!m_survey.changes()->empty() && m_readingTime.hasExpired()) || !contents().retrainsAutomatically)
        emit noticed(tr("New model: %1").arg(changesPhrase(m_survey.changes().value())), Severity::Information);
}

void Workbench::announceUnreadableFrames()
{
    QStringList problems;
    for (const FrameIndex index : m_project->dataset().frameIndices()) {
        if (const FrameSummary* summary = m_survey.summary(index); summary && !summary->problem.isEmpty())
            problems.append(summary->problem);
    }
    if (!problems.isEmpty())
        check(
            failure(tr("%n frame(s) cannot be read, marked in the list. %1", nullptr, static_cast<int>(problems.size()))
                        .arg(problems.first())));
}

} // namespace beliefnet
