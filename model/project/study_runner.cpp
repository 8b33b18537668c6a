// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/study_runner.h"

namespace beliefnet {

StudyRunner::StudyRunner(const Project& project) : m_project(project), m_fingerprint(project.contents().fingerprint)
{
    connect(&project, &Project::changed, this, [this] {
        if (std::exchange(m_fingerprint, m_project.contents().fingerprint) == m_project.contents().fingerprint)
            return;
        m_problems.clear();
        emit changed();
    });
}

void StudyRunner::setProtocol(const study::Protocol& protocol)
{
    m_protocol = protocol;
    m_problems.clear();
    emit changed();
}

StudyRunner::State StudyRunner::state(study::Experiment experiment) const
{
    if (m_queue.contains(experiment))
        return m_queue.first() == experiment ? State::Running : State::Waiting;
    if (m_problems.contains(experiment))
        return State::Failed;
    const auto found = findings(experiment);
    if (!found)
        return State::NotRun;
    return found->fingerprint == m_fingerprint && found->plan.protocol == m_protocol ? State::Current : State::Stale;
}

std::shared_ptr<const Findings> StudyRunner::findings(study::Experiment experiment) const
{
    return m_findings.value(experiment);
}

void StudyRunner::run(study::Experiment experiment)
{
    if (m_queue.contains(experiment))
        return;
    m_problems.remove(experiment);
    m_queue.append(experiment);
    if (m_queue.size() == 1)
        startFirst();
    emit changed();
}

void StudyRunner::cancel(study::Experiment experiment)
{
    const bool wasRunning = state(experiment) == State::Running;
    m_queue.removeOne(experiment);
    if (wasRunning)
        startFirst();
    emit changed();
}

void StudyRunner::cancelAll()
{
    m_queue.clear();
    m_job.cancel();
    emit changed();
}

void StudyRunner::startFirst()
{
    m_job.cancel();
    if (m_queue.isEmpty())
        return;
    emit progressed(0, 0);
    const study::Plan plan{m_queue.first(), m_protocol};
    m_job.start([this, plan, snapshot = m_project.snapshot()](const LatestJob::Handle& job) {
        const auto report = [&](std::size_t done, std::size_t count) {
            job.report([this, done, count] { emit progressed(static_cast<int>(done), static_cast<int>(count)); });
        };
        const study::Watcher watcher{report, [&] { return job.isCancelled(); }};
        const auto found =
            gatherTrainingSet(snapshot, watcher.isCancelled)
                .and_then([&](const TrainingSet& set) { return investigate(snapshot, set, plan, watcher); })
                .map([](Findings findings) { return std::make_shared<const Findings>(std::move(findings)); });
        job.report([this, found] { finish(found); });
    });
}

void StudyRunner::finish(const Result<std::shared_ptr<const Findings>>& findings)
{
    const study::Experiment experiment = m_queue.takeFirst();
    if (findings) {
        m_findings[experiment] = *findings;
    } else {
        m_findings.remove(experiment);
        m_problems[experiment] = findings.error();
    }
    startFirst();
    emit changed();
}

} // namespace beliefnet
