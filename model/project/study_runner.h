// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/findings.h"
#include "model/project/latest_job.h"
#include "model/project/project.h"

namespace beliefnet {

/// Runs experiments on a project in the background, one after another, and keeps what each last found.
class StudyRunner : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { NotRun, Waiting, Running, Failed, Stale, Current };

    explicit StudyRunner(const Project& project);

    const study::Protocol& protocol() const { return m_protocol; }
    /// For the experiments that start from now on.
    void setProtocol(const study::Protocol& protocol);

    /// Findings are stale once the labels, tags, rules, settings or protocol differ from those they came from.
    State state(study::Experiment experiment) const;
    bool isBusy() const { return !m_queue.isEmpty(); }
    /// Null until it has run. They stay while it runs again.
    std::shared_ptr<const Findings> findings(study::Experiment experiment) const;
    /// Why it failed.
    QString problem(study::Experiment experiment) const { return m_problems.value(experiment); }

    void run(study::Experiment experiment);
    /// Stops it, or takes it out of the queue.
    void cancel(study::Experiment experiment);
    void cancelAll();

signals:
    /// A state, or findings.
    void changed();
    /// Of the running experiment. Both are 0 while the labelled frames are read.
    void progressed(int done, int count);

private:
    void startFirst();
    void finish(const Result<std::shared_ptr<const Findings>>& findings);

    const Project& m_project;
    study::Protocol m_protocol;
    /// The first is running.
    QList<study::Experiment> m_queue;
    QMap<study::Experiment, std::shared_ptr<const Findings>> m_findings;
    QMap<study::Experiment, QString> m_problems;
    Fingerprint m_fingerprint;
    LatestJob m_job;
};

} // namespace beliefnet
