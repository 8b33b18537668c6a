// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"

namespace beliefnet {

/// Ground that some part of the vehicle's width passes over.
struct Contact {
    Place place;
    /// The first such point of the ground.
    GroundPoint position;
    /// How much of the route touches it.
    Metres length;
};

struct Trace {
    /// Found, and ending at its goal, unless the line has no length.
    Route route;
    /// One for each region and cover, in the order met, whether it can be driven on or not.
    std::vector<Contact> contacts;
    /// The nearest thing whose stand-off the route enters.
    std::optional<Blocker> tooClose;

    /// Whether it stays on passable ground and keeps the stand-off, as a planned route does.
    bool keepsPromises() const;
};

/// Follows any line over the ground, such as a logged route, as it is. Points that are not finite, or are over a
/// kilometre away, are left out.
Trace traceRoute(const GroundGrid& grid, std::span<const GroundPoint> line);

} // namespace beliefnet
