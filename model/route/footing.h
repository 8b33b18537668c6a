// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"

/// How the vehicle sits on the grid: what the planner and the tracer must agree on.
namespace beliefnet {

/// What the planner adds to every distance that it keeps: half a cell's diagonal, half a cell for a step's rounding,
/// and the most that a curve leaves its steps by.
inline constexpr float planningMargin = 0.14F;

/// Metres from the middle line to the middle of a tyre.
float wheelOffset(const Vehicle& vehicle);
/// The least that the planner allows of `GroundGrid::clearance` and of `GroundGrid::standOffClearance`.
float neededClearance(const Vehicle& vehicle);
float neededStandOff(const Vehicle& vehicle);

/// The unit vector along, and to the right of, a direction that has some length.
GroundPoint unitOf(GroundPoint direction);
GroundPoint rightOf(GroundPoint direction);

/// Higher for ground that is worse to be on. Ground that is assumed clear ranks lowest.
int severityOf(const Place& place);

/// What is under the left and the right tyre.
std::array<Place, 2> placesUnderWheels(const GroundGrid& grid, GroundPoint position, GroundPoint direction);

/// Divides a line of close points into legs.
std::vector<Leg> legsAlong(const GroundGrid& grid, std::span<const GroundPoint> points);

enum class Hazard : std::uint8_t { NotPassable, NeedsStandOff };

/// The nearest cell of that kind. Empty if the grid has none, or the position is outside it.
std::optional<Blocker> nearestHazard(const GroundGrid& grid, GroundPoint position, Hazard hazard);

} // namespace beliefnet
