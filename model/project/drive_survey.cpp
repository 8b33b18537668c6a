// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/drive_survey.h"

#include "model/project/each_frame.h"

namespace beliefnet {

DriveSurvey::DriveSurvey(const Project& project) : m_project(project)
{
    // An edit is followed by a new model within moments, and that would make this work useless.
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &DriveSurvey::start);
    connect(&project, &Project::changed, this, &DriveSurvey::schedule);
    connect(&project, &Project::framesAdded, this, [this] {
        if (!m_isRunning)
            schedule();
    });
}

void DriveSurvey::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        schedule();
}

const RouteSummary* DriveSurvey::summary(FrameIndex index) const
{
    return indexOf(index) < m_frames.size() && m_frames[indexOf(index)] ? &m_frames[indexOf(index)]->summary : nullptr;
}

std::optional<FrameIndex> DriveSurvey::nextNeedingAttention(FrameIndex from, int step) const
{
    for (auto index = static_cast<std::ptrdiff_t>(from) + step; index >= 0 && index < std::ssize(m_frames);
         index += step) {
        if (needsAttention(static_cast<FrameIndex>(index)))
            return static_cast<FrameIndex>(index);
    }
    return std::nullopt;
}

void DriveSurvey::schedule()
{
    m_job.cancel();
    m_isRunning = m_isActive;
    if (m_isActive)
        m_pause.start();
    else
        m_pause.stop();
}

DriveSurvey::Planned DriveSurvey::plan(const Snapshot& snapshot, FrameIndex index, const std::optional<Planned>& before)
{
    const Contents& contents = snapshot.contents;
    const auto loaded = snapshot.frames->load(index, contents);
    if (!loaded)
        return {{}, {.concerns = Concern::Unreadable}};
    const QString& name = snapshot.dataset().frame(index).name;
    const Basis basis(loaded->frame, snapshot.trained.model, contents.knowledge, contents.routeSettings,
                      contents.decisions.value(name), contents.loggedRoutes.value(name), contents.scale);
    if (before && before->basis == basis)
        return *before;
    const FramePlan planned = planFrame(snapshot, assessFrame(snapshot, index, *loaded));
    const Level stop = planned.route.ending == Ending::Wait ? keepClearLevel : impassableLevel;
    return {basis, {planned.route.found ? planned.route.worstLevel() : stop, planned.concerns}};
}

void DriveSurvey::start()
{
    m_frames.resize(m_project.dataset().frameCount());
    m_job.start([this, snapshot = m_project.snapshot(), known = m_frames](const LatestJob::Handle& job) {
        const auto work = [&](FrameIndex index) {
            return job.isCancelled() ? std::nullopt : std::optional(plan(snapshot, index, known[indexOf(index)]));
        };
        std::vector<std::pair<FrameIndex, Planned>> batch;
        const auto deliver = [&](bool isLast) {
            job.report([this, isLast, plans = std::exchange(batch, {})] {
                for (const auto& [index, planned] : plans)
                    m_frames[indexOf(index)] = planned;
                m_isRunning = !isLast;
                if (isLast && m_frames.size() < m_project.dataset().frameCount())
                    schedule();
                emit summarised();
            });
        };
        forEachFrame(snapshot.dataset().frameIndices(), work,
                     [&](FrameIndex index, const std::optional<Planned>& planned) {
                         constexpr std::size_t plansPerReport = 48;
                         if (planned && !(known[indexOf(index)] && known[indexOf(index)]->basis == planned->basis))
                             batch.emplace_back(index, *planned);
                         if (batch.size() == plansPerReport)
                             deliver(false);
                         return planned.has_value();
                     });
        deliver(true);
    });
}

} // namespace beliefnet
