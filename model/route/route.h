// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"
#include "model/route/projection.h"

namespace beliefnet {

/// What is known of a piece of ground. The first two may be driven on.
enum class Cover : std::uint8_t {
    /// Seen, and at level 8 or below.
    Drivable,
    /// Below the bonnet line: out of the picture, unlabelled, or a speck.
    AssumedClear,
    /// Out of the picture, or shown as background.
    Unseen,
    /// Behind something upright.
    Hidden,
    Unrated,
    /// Level 9 or 10, or where something upright stands.
    Impassable,
};
inline constexpr Names<Cover, 6> coverNames{{"drivable", "assumed_clear", "unseen", "hidden", "unrated", "impassable"}};

constexpr bool isPassable(Cover cover)
{
    return cover <= Cover::AssumedClear;
}

/// A piece of ground and the region that the picture shows there. For hidden ground, that is what hides it.
struct Place {
    Cover cover = Cover::Unseen;
    /// Empty out of the picture and where the ground is assumed clear.
    std::optional<RegionId> region;
    ClassId classId = unlabelledClass;
    /// The region's driven level.
    std::optional<Level> level;

    bool operator==(const Place&) const = default;
};

/// A stretch over which the worse of the two wheel tracks is in one region. Ground that is assumed clear counts towards
/// the leg that follows it.
struct Leg {
    Place place;
    Metres length;
    /// At the level's speed. 0 where a traced route is on ground that cannot be driven.
    float seconds = 0;
    /// Positions in `Route::points`. A leg's last point is the next one's first.
    std::size_t firstPoint = 0;
    std::size_t lastPoint = 0;

    bool operator==(const Leg&) const = default;
};

/// Why a route ends where it does.
enum class Ending : std::uint8_t {
    /// At the goal that was asked for, or at the end of a traced route.
    Goal,
    /// As far ahead as routes are planned.
    Range,
    /// Before difficult ground, which only a chosen goal leads onto.
    Difficult,
    /// Before impassable, unrated, hidden or unseen ground.
    Blocked,
    /// At the stand-off from level 10, or from what may be a person.
    Wait,
    /// The vehicle cannot turn sharply enough to reach the goal or the waypoint.
    TooSharp,
};
inline constexpr Names<Ending, 6> endingNames{{"goal", "range", "difficult", "blocked", "wait", "too_sharp"}};

/// What a route stops for.
struct Blocker {
    Place place;
    /// Its nearest point to the route's end.
    GroundPoint position;

    bool operator==(const Blocker&) const = default;
};

struct Route {
    /// False if the goal cannot be reached, if there is no way forward, or if the vehicle has to wait. The points and
    /// legs then hold the part that can be driven, if there is one.
    bool found = false;
    /// The vehicle's middle line, at most 0.2 m apart. A planned route starts at 0,0, under the camera.
    std::vector<GroundPoint> points;
    std::vector<Leg> legs;
    Ending ending = Ending::Blocked;
    /// Present for the endings `Difficult`, `Blocked` and `Wait`.
    std::optional<Blocker> blocker;

    Metres length() const;
    float seconds() const;
    /// Empty if no leg has a level.
    std::optional<Level> worstLevel() const;

    bool operator==(const Route&) const = default;
};

/// How much time is given up to avoid risk: any number from `fastest` to `safest`. The promises hold for all.
struct Caution {
    float value = 0.5F;

    auto operator<=>(const Caution&) const = default;
};
inline constexpr Caution fastest{0};
inline constexpr Caution balanced{0.5F};
inline constexpr Caution safest{1};

struct RouteRequest {
    /// Without one, the route goes as far ahead as is sensible.
    std::optional<GroundPoint> goal;
    /// A point to pass on the way. Without a goal, the route goes on to the end of the default route if it can.
    std::optional<GroundPoint> waypoint;
    Caution caution = balanced;

    bool operator==(const RouteRequest&) const = default;
};

} // namespace beliefnet
