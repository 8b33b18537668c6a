// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/label_stock.h"
#include "model/project/latest_job.h"
#include "model/project/level_changes.h"
#include "model/project/project.h"

#include <QTimer>

namespace beliefnet {

/// What a list of frames shows of one.
struct FrameSummary {
    /// Why it cannot be read.
    QString problem;
    QStringList warnings;
    /// That of the main ground, or of the most cautious mobile thing if there is one.
    std::optional<Level> headline;

    /// Null if it cannot be read.
    std::shared_ptr<const FrameStock> stock;
};

/// Keeps a summary of every frame up to date in the background, and finds what each new model changed.
class Survey : public QObject
{
    Q_OBJECT

public:
    explicit Survey(const Project& project);

    bool isRunning() const { return m_isRunning; }
    /// Null until the frame has been looked at.
    const FrameSummary* summary(FrameIndex index) const;
    /// How many regions the rule bears on. Empty while that is being counted.
    std::optional<int> matchCount(RuleId id) const;
    /// Between the last two models, in the order of frames. Empty until a model has been replaced and compared.
    const std::optional<std::vector<LevelChange>>& changes() const { return m_changes; }

signals:
    /// Some more frames have been.
    void summarised();
    void changesFound();
    void finished();

private:
    void start();
    void take(const std::vector<std::pair<FrameIndex, FrameSummary>>& summaries);
    void finish(std::vector<LevelChange> changes, std::map<RuleId, int> matchCounts);

    const Project& m_project;
    bool m_isRunning = false;
    std::vector<std::optional<FrameSummary>> m_summaries;
    /// The model to compare with, until a survey has got through.
    ModelPointer m_previousModel;
    std::optional<std::vector<LevelChange>> m_changes;
    std::map<RuleId, int> m_matchCounts;
    QTimer m_catchUp;
    LatestJob m_job;
};

} // namespace beliefnet
