// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/route/route_focus.h"

namespace beliefnet {

RouteFocus::RouteFocus(const Project& project, Focus& focus) : m_project(project), m_focus(focus)
{
    connect(&focus, &Focus::changed, this, &RouteFocus::followFocus);
    connect(&project, &Project::changed, this, &RouteFocus::noteEdit);
}

const Route* RouteFocus::earlier() const
{
    return m_earlier && !isSameAnswer(*m_earlier, route(), m_project.contents().ontology()) ? &*m_earlier : nullptr;
}

void RouteFocus::noteEdit()
{
    if (m_plan && m_project.history().last().summary.action != Action::FollowEdits)
        m_earlier = route();
}

void RouteFocus::followFocus()
{
    if (m_focus.plan() == m_plan)
        return;
    m_plan = m_focus.plan();
    m_planJob.cancel();
    m_alternativesJob.cancel();
    m_isPlanning = false;
    if (!m_plan) {

        emit changed();
        return;
    }
    if (std::exchange(m_frame, m_focus.frame()->index) != m_frame) {
        m_goal = m_plan->request.goal;
        m_waypoint.reset();
        m_earlier.reset();
    }
    // The route shown so far has region numbers from another plan, so it cannot stay up meanwhile.
    show({m_plan->request, m_plan->route, {}});
    if (m_goal != m_plan->request.goal || m_waypoint || m_previewCaution)
        replan();
}

void RouteFocus::setGoal(std::optional<GroundPoint> goal)
{
    m_goal = goal;
    m_waypoint.reset();
    m_earlier.reset();
    replan();
}

void RouteFocus::setWaypoint(std::optional<GroundPoint> waypoint)
{
    m_waypoint = waypoint;
    replan();
}

void RouteFocus::previewCaution(std::optional<Caution> caution)
{
    m_previewCaution = caution;
    if (caution)
        replan();
}

void RouteFocus::replan()
{
    m_isOutdated = m_isPlanning;
    if (!m_plan || std::exchange(m_isPlanning, true))
        return;
    const RouteRequest wanted{.goal = m_goal, .caution = m_previewCaution.value_or(m_plan->request.caution)};
    m_planJob.start(
        [this, plan = m_plan, wanted, waypoint = m_waypoint, before = m_shown](const LatestJob::Handle& job) {
            Planned planned{wanted, wanted == before.request ? before.route : planRoute(plan->grid, wanted), {}};
            if (waypoint)
                planned.trial = planRoute(plan->grid, {wanted.goal, waypoint, wanted.caution});
            job.report([this, planned] {
                m_isPlanning = false;
                if (m_isOutdated)
                    replan();
                show(planned);
            });
        });
}

void RouteFocus::show(Planned planned)
{
    const bool isNewRoute = planned.route != m_shown.route || !planned.trial;
    m_shown = std::move(planned);
    m_litLeg.reset();
    m_compared = m_shown.trial;
    if (isNewRoute) {
        m_alternatives.clear();
        m_alternativesJob.start([this, plan = m_plan, shown = m_shown](const LatestJob::Handle& job) {
            // While frames or requests stream past, nobody reads alternatives.
            if (job.pause(std::chrono::milliseconds(80))) {
                job.report([this, found = planAlternatives(plan->grid, shown.request, shown.route)] {
                    m_alternatives = found;
                    emit changed();
                });
            }
        });
    }
    emit changed();
}

void RouteFocus::lightLeg(std::optional<std::size_t> leg)
{
    if (std::exchange(m_litLeg, leg) != leg)
        emit emphasisChanged();
}

void RouteFocus::compareWith(std::optional<Route> route)
{
    m_compared = std::move(route);
    emit emphasisChanged();
}

} // namespace beliefnet
