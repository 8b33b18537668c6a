// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/routing.h"

#include <QObject>

#include <numeric>

namespace beliefnet {
namespace {

float doubtAbout(const AssessedFrame& frame, RegionId id)
{
    const Assessment& assessment = frame.assessment(id);
    if (!assessment.level || frame.labelled->region(id).labelLevel())
        return 0;
    const auto higher = std::span(assessment.probabilities).subspan(assessment.level->index() + 1);
    return static_cast<float>(std::accumulate(higher.begin(), higher.end(), 0.0));
}

bool isOfKind(const AssessedFrame& frame, RegionId id, std::string_view kind)
{
    const auto ancestor = frame.ontology().find(kind);
    return ancestor && frame.ontology().isA(frame.classId(id), *ancestor);
}

/// A puddle on a trail is part of the track, however it is rated.
bool isTrack(const AssessedFrame& frame, RegionId id)
{
    const auto leadsToTrail = [&](const Border& border) {
        return isOfKind(frame, static_cast<RegionId>(border.other), "trail");
    };
    return isOfKind(frame, id, "trail") || (isOfKind(frame, id, "water_puddle") &&
                                            std::ranges::any_of(frame.segmentation().region(id).borders, leadsToTrail));
}

RegionRating rateRegion(const AssessedFrame& frame, const Dataset& dataset, RegionId id)
{
    const Region& region = frame.segmentation().region(id);
    // A class that the ontology does not know, such as "person", rules nothing out.
    const bool keepsMaskClass =
        frame.ontology().isA(region.maskClass, frame.classId(id)) || frame.role(id) == Role::Unknown;
    const bool isUnclaimed = frame.labelled->region(id).labels.isEmpty();
    const bool isNoise = region.isSpeck && isUnclaimed && frame.level(id) != keepClearLevel;
    return {.classId = frame.classId(id),
            .role = frame.role(id),
            .level = frame.level(id),
            .doubt = doubtAbout(frame, id),
            .isTrack = isTrack(frame, id),
            .mayHoldPeople = dataset.legend[region.sourceClass].mayHoldPeople && !region.isSpeck && keepsMaskClass,
            .mayBeBonnet = isNoise || (frame.classId(id) == unlabelledClass && !frame.level(id) && !region.drawnFrom) ||
                           isOfKind(frame, id, "background_ego")};
}

} // namespace

std::vector<RegionRating> rateRegions(const AssessedFrame& frame, const Dataset& dataset)
{
    std::vector<RegionRating> ratings;
    for (std::size_t index = 0; index < frame.assessments.size(); ++index)
        ratings.push_back(rateRegion(frame, dataset, static_cast<RegionId>(index)));
    return ratings;
}

GroundGrid groundGridOf(const AssessedFrame& frame, const Dataset& dataset, const Vehicle& vehicle)
{
    return {frame.segmentation(), frame.labelled->scene->camera, rateRegions(frame, dataset), vehicle, frame.scale()};
}

Result<GroundPoint> groundPointOf(const AssessedFrame& frame, Pixel pixel)
{
    return regionAt(frame.segmentation(), pixel).and_then([&](RegionId) -> Result<GroundPoint> {
        if (const auto point = groundAtPixel(frame.labelled->scene->camera, frame.segmentation().size(), pixel))
            return *point;
        return failure(QObject::tr("the pixel %1,%2 is above the horizon").arg(pixel.x).arg(pixel.y));
    });
}

Result<Route> planRouteToPixel(const AssessedFrame& frame, const GroundGrid& grid, Pixel pixel, RouteRequest request)
{
    return regionAt(frame.segmentation(), pixel).map([&](RegionId id) {
        const Camera& camera = grid.camera();
        const auto ground = groundAtPixel(camera, grid.pictureSize(), pixel);
        const GroundPoint bearing((static_cast<float>(pixel.x) - camera.cx) / camera.fx, 1);
        request.goal = ground.value_or(bearing * furthestRange.value);
        Route route = planRoute(grid, request);
        const RegionRating& rating = grid.ratings()[indexOf(id)];
        if (route.ending == Ending::Range && rating.cover() != Cover::Drivable) {
            const Cover cover = rating.cover() == Cover::Hidden ? Cover::Impassable : rating.cover();
            route.found = false;
            route.ending = Ending::Blocked;
            route.blocker = {{cover, id, rating.classId, rating.level}, *request.goal};
        }
        return route;
    });
}

} // namespace beliefnet
