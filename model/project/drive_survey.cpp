// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/drive_survey.h"

#include "model/project/sweep.h"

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

std::optional<DriveSurvey::Planned> DriveSurvey::plan(const Snapshot& snapshot, int sharedBasisNumber, FrameIndex index,
                                                      const std::optional<Planned>& before)
{
    const Contents& contents = snapshot.contents;
    const QString& name = snapshot.dataset().frame(index).name;
    const Basis basis(sharedBasisNumber, snapshot.frames->keysOf(index, contents).labelled,
                      contents.decisions.value(name), contents.loggedRoutes.value(name));
    if (before && before->basis == basis)
        return std::nullopt;
    const auto loaded = snapshot.frames->load(index, contents, FrameStore::Need::Passing);
    if (!loaded)
        return Planned{basis, {.concerns = Concern::Unreadable}};
    const FramePlan planned = planFrame(snapshot, assessFrame(snapshot, index, *loaded));
    const Level stop = planned.route.ending == Ending::Wait ? keepClearLevel : impassableLevel;
    return Planned{basis, {planned.route.found ? planned.route.worstLevel() : stop, planned.concerns}};
}

void DriveSurvey::start()
{
    const Snapshot& present = m_project.snapshot();
    const SharedBasis shared(present.trained.model, present.contents.knowledge, present.contents.routeSettings,
                             present.contents.scale);
    m_sharedBasisNumber += std::exchange(m_sharedBasis, shared) == shared ? 0 : 1;
    m_frames.resize(present.dataset().frameCount());
    m_job.start([this, sweep = Sweep(m_project), snapshot = present, number = m_sharedBasisNumber,
                 known = m_frames](const LatestJob::Handle& job) {
        const auto deliver = [&](std::vector<std::pair<FrameIndex, std::optional<Planned>>> plans) {
            std::erase_if(plans, [](const auto& each) { return !each.second; });
            job.report([this, plans] {
                for (const auto& [index, planned] : plans)
                    m_frames[indexOf(index)] = planned;
                emit summarised();
            });
        };
        sweep.run(job, [&](FrameIndex index) { return plan(snapshot, number, index, known[indexOf(index)]); }, deliver);
        job.report([this] {
            m_isRunning = false;
            if (m_frames.size() < m_project.dataset().frameCount())
                schedule();
            emit summarised();
        });
    });
}

} // namespace beliefnet
