// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/focus.h"

namespace beliefnet {

/// The shown frame's route as the operator varies it, with its alternatives. It replans in the background.
class RouteFocus : public QObject
{
    Q_OBJECT

public:
    RouteFocus(const Project& project, Focus& focus);

    /// Null while there is no frame, or routes are not shown. All the others need it.
    const FramePlan* plan() const { return m_plan.get(); }
    /// What `route` was planned for.
    const RouteRequest& request() const { return m_shown.request; }
    const Route& route() const { return m_shown.route; }
    /// Through the operator's waypoint.
    const std::optional<Route>& trial() const { return m_shown.trial; }
    const std::vector<Route>& alternatives() const { return m_alternatives; }
    /// The route before the last edit, if that changed it.
    const Route* earlier() const;
    /// Whether the route is for the latest request and the latest edits, so that it can be decided on.
    bool isCurrent() const { return m_plan && !m_isPlanning && m_focus.isCurrent(); }

    /// What the pointer is on, in the picture or the list: a leg of the route, or another route.
    std::optional<std::size_t> litLeg() const { return m_litLeg; }
    const std::optional<Route>& comparedRoute() const { return m_compared; }
    std::optional<GroundPoint> waypoint() const { return m_waypoint; }

    /// Both last until another frame is shown. An empty one takes it away.
    void setGoal(std::optional<GroundPoint> goal);
    void setWaypoint(std::optional<GroundPoint> waypoint);
    /// Plans with this caution without storing it.
    void previewCaution(std::optional<Caution> caution);
    void lightLeg(std::optional<std::size_t> leg);
    void compareWith(std::optional<Route> route);

signals:
    void changed();
    /// Only what is lit or compared.
    void emphasisChanged();

private:
    struct Planned {
        RouteRequest request;
        Route route;
        std::optional<Route> trial;
    };

    void followFocus();
    void noteEdit();
    void replan();
    void show(Planned planned);

    const Project& m_project;
    Focus& m_focus;
    std::shared_ptr<const FramePlan> m_plan;
    std::optional<FrameIndex> m_frame;
    std::optional<GroundPoint> m_goal;
    std::optional<GroundPoint> m_waypoint;
    std::optional<Caution> m_previewCaution;
    Planned m_shown;
    std::vector<Route> m_alternatives;
    std::optional<Route> m_earlier;
    std::optional<Route> m_compared;
    std::optional<std::size_t> m_litLeg;
    /// A request that comes during a plan waits for it, so that a fast drag still shows routes.
    bool m_isPlanning = false;
    bool m_isOutdated = false;
    LatestJob m_planJob;
    LatestJob m_alternativesJob;
};

} // namespace beliefnet
