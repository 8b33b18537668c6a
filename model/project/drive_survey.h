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
    /// All that a frame's plan depends on. The pointers are to immutable things.
    using Basis = std::tuple<std::shared_ptr<const LabelledFrame>, ModelPointer, std::shared_ptr<const Knowledge>,
                             RouteSettings, std::shared_ptr<const Decision>,
                             std::shared_ptr<const std::vector<GroundPoint>>, std::shared_ptr<const LevelScale>>;

    struct Planned {
        Basis basis;
        RouteSummary summary;
    };

    static Planned plan(const Snapshot& snapshot, FrameIndex index, const std::optional<Planned>& before);
    void schedule();
    void start();

    const Project& m_project;
    bool m_isActive = false;
    bool m_isRunning = false;
    std::vector<std::optional<Planned>> m_frames;
    QTimer m_pause;
    LatestJob m_job;
};

} // namespace beliefnet
