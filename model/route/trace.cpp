// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/trace.h"

#include "model/route/footing.h"

namespace beliefnet {
namespace {

/// The same line, with points at most a cell apart and none repeated.
std::vector<GroundPoint> subdivided(std::span<const GroundPoint> line)
{
    constexpr double furthest = 1000;
    constexpr float samePlace = 0.001F;
    std::vector<GroundPoint> points;
    for (const GroundPoint to : line) {
        if (const double distance = cv::norm(to); std::isnan(distance) || distance > furthest)
            continue;
        if (points.empty())
            points.push_back(to);
        const GroundPoint from = points.back();
        const int count = cvCeil((cv::norm(to - from) - samePlace) / GroundGrid::cellSize);
        for (int index = 1; index <= count; ++index)
            points.push_back(from + (to - from) * (static_cast<float>(index) / static_cast<float>(count)));
    }
    return points;
}

std::vector<Contact> contactsAlong(const GroundGrid& grid, std::span<const GroundPoint> points)
{
    const float width = grid.vehicle().width.value;
    const int samples = cvCeil(2 * width / GroundGrid::cellSize);
    std::vector<Contact> contacts;
    std::vector<std::size_t> lastMetAt;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const GroundPoint step = points[index] - points[index - 1];
        const GroundPoint across = rightOf(step) * width;
        for (int sample = 0; sample <= samples; ++sample) {
            const GroundPoint position =
                points[index] + across * (static_cast<float>(sample) / static_cast<float>(samples) - 0.5F);
            const Place place = grid.place(grid.cellAt(position));
            const auto which =
                static_cast<std::size_t>(std::ranges::find(contacts, place, &Contact::place) - contacts.begin());
            if (which == contacts.size()) {
                contacts.push_back({place, position, {}});
                lastMetAt.push_back(0);
            }
            if (std::exchange(lastMetAt[which], index) != index)
                contacts[which].length.value += std::hypot(step.x, step.y);
        }
    }
    return contacts;
}

std::optional<Blocker> closestIntrusion(const GroundGrid& grid, std::span<const GroundPoint> points)
{
    float closest = neededStandOff(grid.vehicle()) - planningMargin;
    std::optional<GroundPoint> where;
    for (const GroundPoint point : points) {
        if (const Cell cell = grid.cellAt(point); grid.contains(cell) && grid.standOffClearance()(cell) < closest) {
            closest = grid.standOffClearance()(cell);
            where = point;
        }
    }
    return where ? nearestHazard(grid, *where, Hazard::NeedsStandOff) : std::nullopt;
}

} // namespace

bool Trace::keepsPromises() const
{
    return !tooClose &&
           std::ranges::all_of(contacts, [](const Contact& contact) { return isPassable(contact.place.cover); });
}

Trace traceRoute(const GroundGrid& grid, std::span<const GroundPoint> line)
{
    Route route{.points = subdivided(line), .ending = Ending::Goal};
    route.legs = legsAlong(grid, route.points);
    route.found = !route.legs.empty();
    auto contacts = contactsAlong(grid, route.points);
    const auto tooClose = closestIntrusion(grid, route.points);
    return {std::move(route), std::move(contacts), tooClose};
}

} // namespace beliefnet
