// SPDX-License-Identifier: GPL-3.0-or-later
#include "labels.h"

#include <set>

namespace beliefnet::sample {
namespace {

constexpr double puddleReach = 1, personReach = 3; // metres
constexpr int highestSurfaceLevel = 8;
constexpr int highestTrailLevel = 6;
constexpr double cellsPerMetre = 10;

/// The ground cells under a region.
using Footprint = std::set<std::pair<int, int>>;

bool isRated(const Region& region)
{
    const bool notable = region.terrain == Terrain::Person || isWater(region.terrain);
    return region.terrain != Terrain::Sky && region.pixels.size() >= (notable ? 400U : 1100U);
}

Footprint footprintOf(const Region& region, const Truth& truth, const Camera& camera)
{
    Footprint cells;
    for (const QPoint pixel : region.pixels) {
        const double depth = truth(pixel.x(), pixel.y()).depth;
        const Vec3 cell = (camera.position + camera.ray(pixel.x(), pixel.y()) * depth) * cellsPerMetre;
        if (depth > 0)
            cells.emplace(floorToInt(cell.x), floorToInt(cell.z));
    }
    return cells;
}

bool areWithin(double metres, const Footprint& first, const Footprint& second)
{
    for (const auto& [x, z] : first) {
        for (const auto& [otherX, otherZ] : second) {
            if (square(x - otherX) + square(z - otherZ) <= square(metres * cellsPerMetre))
                return true;
        }
    }
    return false;
}

/// The pixel with the greatest city-block distance to the region's edge.
QPoint innermostPixel(const Region& region)
{
    // One cell of padding makes the picture's border an edge too.
    Grid<int> inset(Camera::columns + 2, Camera::rows + 2);
    const auto insetAt = [&](QPoint pixel) -> int& { return inset(pixel.x() + 1, pixel.y() + 1); };
    for (const QPoint pixel : region.pixels)
        insetAt(pixel) = Camera::columns;
    for (int y = 1; y <= Camera::rows; ++y) {
        for (int x = 1; x <= Camera::columns; ++x)
            inset(x, y) = std::min({inset(x, y), inset(x - 1, y) + 1, inset(x, y - 1) + 1});
    }
    for (int y = Camera::rows; y >= 1; --y) {
        for (int x = Camera::columns; x >= 1; --x)
            inset(x, y) = std::min({inset(x, y), inset(x + 1, y) + 1, inset(x, y + 1) + 1});
    }
    return *std::ranges::max_element(region.pixels, {}, insetAt);
}

} // namespace

std::vector<Label> labelRegions(const Truth& truth, const Camera& camera, const Weather& weather)
{
    std::vector<Region> regions = findRegions(truth);
    std::erase_if(regions, [](const Region& region) { return !isRated(region); });
    Footprint puddles;
    Footprint people;
    for (const Region& region : regions) {
        if (isWater(region.terrain))
            puddles.merge(footprintOf(region, truth, camera));
        else if (region.terrain == Terrain::Person)
            people.merge(footprintOf(region, truth, camera));
    }

    std::vector<Label> labels;
    for (const Region& region : regions) {
        const TerrainClass& terrainClass = classOf(region.terrain);
        int level = terrainClass.baseline;
        if (terrainClass.kind == Kind::HardGround || terrainClass.kind == Kind::SoftGround) {
            const Footprint footprint = footprintOf(region, truth, camera);
            if (terrainClass.kind == Kind::SoftGround && weather.isRaining())
                level += 1;
            if (areWithin(puddleReach, footprint, puddles))
                level += weather.isRaining() ? 2 : 1;
            if (areWithin(personReach, footprint, people))
                level += 2;
            level = std::min(level, isTrail(region.terrain) ? highestTrailLevel : highestSurfaceLevel);
        }
        labels.push_back({innermostPixel(region), region.terrain, level});
    }
    return labels;
}

} // namespace beliefnet::sample
