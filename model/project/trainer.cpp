// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/trainer.h"

#include "model/project/evaluation.h"
#include "model/project/sweep.h"

namespace beliefnet {

Trainer::Trainer(Project& project) : m_project(project)
{
    // A run that is still going when another model is put in place would overwrite that one.
    connect(&project, &Project::modelReplaced, this, [this] {
        m_attempted.reset();
        cancel();
        emit progressed();
    });
    connect(&project, &Project::changed, this, &Trainer::followEdits);
    connect(&project, &Project::changed, this, &Trainer::measureAccuracy);
    followEdits();
    checkAgainstFiles();
    measureAccuracy();
}

const QList<double>& Trainer::losses() const
{
    return m_isRunning ? m_losses : m_project.snapshot().trained.stored.losses;
}

int Trainer::stepCount() const
{
    return m_isRunning ? m_stepCount : static_cast<int>(losses().size());
}

void Trainer::followEdits()
{
    const Snapshot& snapshot = m_project.snapshot();
    if (!snapshot.contents.retrainsAutomatically || !m_project.isEditable() || !snapshot.datasetProblem.isEmpty()) {
        m_attempted.reset();
        if (m_isRunning && !m_isManual)
            cancel();
    } else if (snapshot.isModelSettled()) {
        // An undo has returned to what the model was trained on.
        if (std::exchange(m_attempted, std::nullopt) != snapshot.contents.fingerprint && m_isRunning)
            cancel();
    } else if (m_attempted != snapshot.contents.fingerprint) {
        start(Action::FollowEdits);
    }
}

/// The fingerprint covers the project, not the data set: since the last training, frames may have changed or come back.
void Trainer::checkAgainstFiles()
{
    const Snapshot& present = m_project.snapshot();
    if (!m_project.isEditable() || !present.contents.retrainsAutomatically || !present.contents.modelNumber ||
        !present.isModelSettled())
        return;
    m_job.start([this, snapshot = present](const LatestJob::Handle& job) {
        const auto set = gatherTrainingSet(snapshot, [&] { return job.isCancelled(); });
        const auto observer = [&](const TrainingStep&) {
            return job.isCancelled() ? Proceed::Cancel : Proceed::Continue;
        };
        const auto trained = set && !job.isCancelled() ? trainModel(snapshot, *set, observer) : std::nullopt;
        if (trained && trained->stored.network != snapshot.trained.stored.network)
            job.report([this] { start(Action::FollowEdits); });
    });
}

void Trainer::measureAccuracy()
{
    const Snapshot& present = m_project.snapshot();
    m_accuracyJob.cancel();
    if (!m_project.isEditable() || !present.contents.modelNumber || !present.isModelSettled() ||
        present.trained.stored.accuracy)
        return;
    m_accuracyJob.start([this, snapshot = present](const LatestJob::Handle& job) {
        const CancelCheck isCancelled = [&] { return job.isCancelled(); };
        yieldToWindow();
        // It is five trainings, so the more labels there are, the longer a lull it waits for.
        if (!job.pause(std::chrono::milliseconds(300 + snapshot.contents.levelLabelCount / 20)))
            return;
        // With too few labels there is no figure, which is no failure.
        const auto accuracy = gatherTrainingSet(snapshot, isCancelled).and_then([&](const TrainingSet& set) {
            return crossValidate(snapshot, set, isCancelled);
        });
        if (accuracy) {
            job.report([this, measured = *accuracy] {
                if (const auto noted = m_project.noteAccuracy(measured); !noted)
                    emit failed(noted.error());
            });
        }
    });
}

void Trainer::retrain()
{
    const Snapshot& snapshot = m_project.snapshot();
    start(snapshot.contents.retrainsAutomatically ? Action::FollowEdits : Action::Retrain);
}

void Trainer::cancel()
{
    m_job.cancel();
    if (std::exchange(m_isRunning, false))
        emit progressed();
}

void Trainer::learn(const Sample& sample)
{
    cancel();
    m_job.start([this, snapshot = m_project.snapshot(), sample](const LatestJob::Handle& job) {
        job.report([this, trained = learnSample(snapshot, sample)] { finish(trained, Action::Retrain); });
    });
}

void Trainer::start(Action action)
{
    m_attempted = m_project.contents().fingerprint;
    m_isRunning = true;
    m_isManual = action == Action::Retrain;
    m_accuracyJob.cancel();
    m_losses.clear();
    m_job.start([this, action, snapshot = m_project.snapshot()](const LatestJob::Handle& job) {
        const auto set = gatherTrainingSet(snapshot, [&] { return job.isCancelled(); });
        if (!set) {
            job.report([this, action, error = set.error()] { finish(failure(error), action); });
            return;
        }
        const auto observer = [&](const TrainingStep& step) {
            job.report([this, step] {
                m_losses.append(step.loss);
                m_stepCount = step.stepCount;
                emit progressed();
            });
            return job.isCancelled() ? Proceed::Cancel : Proceed::Continue;
        };
        if (const auto trained = job.isCancelled() ? std::nullopt : trainModel(snapshot, *set, observer))
            job.report([this, action, model = *trained] { finish(model, action); });
    });
    emit progressed();
}

void Trainer::finish(const Result<TrainedModel>& trained, Action action)
{
    m_isRunning = false;
    const auto adopted = trained.and_then([&](const TrainedModel& model) { return m_project.adopt(model, action); });
    if (!adopted)
        emit failed(adopted.error());
    emit progressed();
}

} // namespace beliefnet
