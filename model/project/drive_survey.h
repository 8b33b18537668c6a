// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/latest_job.h"
#include "model/project/project.h"
#include "model/project/review.h"

#include <QTimer>

namespace beliefnet {

/// What the timeline and the queue show of one frame.
struct RouteSummary {
    /// The route's worst; 10 if the vehicle has to wait, and 9 if there is no route.
    std::optional<Level> level;
    Concerns concerns;
};

/// Plans every frame in the background while it is switched on, and again only those that an edit touches.
class DriveSurvey : public QObject
{
    Q_OBJECT

public:
    explicit DriveSurvey(const Project& project);

    void setActive(bool isActive);
    bool isRunning() const { return m_isRunning; }

    /// Null until the frame has been planned. It may be from before the latest edit.
    const RouteSummary* summary(FrameIndex index) const;
    bool needsAttention(FrameIndex index) const { return summary(index) && summary(index)->concerns; }
    /// The nearest frame after `from`, or before it for a negative step, that needs attention.
    std::optional<FrameIndex> nextNeedingAttention(FrameIndex from, int step) const;

signals:
    void summarised();

private:
    /// What every frame's plan depends on. The pointers are to immutable things.
    using SharedBasis =
        std::tuple<ModelPointer, std::shared_ptr<const Knowledge>, RouteSettings, std::shared_ptr<const LevelScale>>;
    /// All that one frame's does: which shared basis it was, the frame's key, its decision and its logged route.
    using Basis =
        std::tuple<int, Fingerprint, std::shared_ptr<const Decision>, std::shared_ptr<const std::vector<GroundPoint>>>;

    struct Planned {
        Basis basis;
        RouteSummary summary;
    };

    /// Empty if `before` still stands.
    static std::optional<Planned> plan(const Snapshot& snapshot, int sharedBasisNumber, FrameIndex index,
                                       const std::optional<Planned>& before);
    void schedule();
    void start();

    const Project& m_project;
    bool m_isActive = false;
    bool m_isRunning = false;
    SharedBasis m_sharedBasis;
    int m_sharedBasisNumber = 0;
    std::vector<std::optional<Planned>> m_frames;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace beliefnet
