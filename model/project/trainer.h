// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/latest_job.h"
#include "model/project/project.h"

namespace beliefnet {

/// Trains a project's model in the background: when asked, and after each edit unless that is switched off.
/// When the edits pause, it measures the model's accuracy.
class Trainer : public QObject
{
    Q_OBJECT

public:
    explicit Trainer(Project& project);

    bool isRunning() const { return m_isRunning; }
    /// Of the run in progress, else of the present model.
    const QList<double>& losses() const;
    int stepCount() const;

    void retrain();
    /// Keeps the present model. Automatic retraining resumes with the next edit.
    void cancel();
    /// One provisional step on one sample.
    void learn(const Sample& sample);

signals:
    /// It started, made a step, or stopped.
    void progressed();
    void failed(const QString& message);

private:
    void followEdits();
    void checkAgainstFiles();
    void measureAccuracy();
    void start(Action action);
    void finish(const Result<TrainedModel>& trained, Action action);

    Project& m_project;
    bool m_isRunning = false;
    /// Whether the run in progress was asked for with automatic retraining off.
    bool m_isManual = false;
    /// The contents that the last run was started for, whether it finished or not.
    std::optional<Fingerprint> m_attempted;
    QList<double> m_losses;
    int m_stepCount = 0;
    LatestJob m_job;
    LatestJob m_accuracyJob;
};

} // namespace beliefnet
