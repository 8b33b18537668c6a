// SPDX-License-Identifier: GPL-3.0-or-later
#include "world.h"

#include <array>

namespace beliefnet::sample {
namespace {

constexpr Vec3 mapCorner{-50, 0, -10};
constexpr int mapWidth = 100, mapLength = 160; // metres
constexpr int shadowCellsPerMetre = 16, canopyCellsPerMetre = 4;

Vec3 shadowCell(Vec3 point)
{
    return (point - World::sunDirection * (point.y / World::sunDirection.y) - mapCorner) * shadowCellsPerMetre;
}

double interpolate(Vec3 cell, auto valueAt)
{
    const int x = floorToInt(cell.x);
    const int z = floorToInt(cell.z);
    return mix(mix<double>(valueAt(x, z), valueAt(x + 1, z), cell.x - x),
               mix<double>(valueAt(x, z + 1), valueAt(x + 1, z + 1), cell.x - x), cell.z - z);
}

void blur(Grid<float>& grid)
{
    const Grid<float> sharp = grid;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            grid(x, y) = 0;
            for (int tap = 0; tap < 9; ++tap)
                grid(x, y) += sharp.nearest(x + tap % 3 - 1, y + tap / 3 - 1) / 9;
        }
    }
}

} // namespace

World::World(std::uint32_t seed)
    : m_noise(seed), m_ground(m_noise.child(0)),
      m_shadowTops(mapWidth * shadowCellsPerMetre, mapLength * shadowCellsPerMetre),
      m_canopy(mapWidth * canopyCellsPerMetre, mapLength * canopyCellsPerMetre)
{
    placeLandmarks();
    plantTrees();
    castShadows();
}

Camera World::cameraAt(double along)
{
    const Vec3 foot = Ground::besideTrail(0, along);
    return {foot + Vec3{0, Camera::height, 0}, normalised(Ground::besideTrail(0, along + 5) - foot)};
}

void World::placeLandmarks()
{
    const auto at = Ground::besideTrail;
    const Noise noise = m_noise.child(1);
    // Offset from the trail, height, and distance along it.
    constexpr auto trees = std::to_array<Vec3>({{-9.5, 7.4, 20}, {9, 8.5, 45}});
    constexpr auto bushes = std::to_array<Vec3>({{6, 1.6, 28}, {4.6, 1.5, 66}, {-4.4, 1.5, 91}});
    int key = 0;
    for (const Vec3 tree : trees)
        addBroadleaf(m_strokes, {at(tree.x, tree.z), tree.y, 0.06, Terrain::Tree, noise.child(++key)});
    for (const Vec3 bush : bushes)
        addBush(m_strokes, {at(bush.x, bush.z), bush.y, 0.028, Terrain::Bush, noise.child(++key)});
    addBoulder(m_strokes, at(-3.1, 14.5), 0.75, noise.child(++key));
    addBoulder(m_strokes, at(3.4, 82), 0.85, noise.child(++key));
    addLog(m_strokes, at(2.3, 42), at(4.9, 43.6), noise.child(++key));
    addPerson(m_strokes, at(2.05, 21), {0.65, 0.05, 0.03});
    addPerson(m_strokes, at(-2, 69.5), {0.85, 0.55, 0.03});
}

void World::plantTrees()
{
    const auto plant = [this](Vec3 foot, double leafSize, Noise noise) {
        const double height = noise.uniform(-10, 7.5, 12);
        if (noise.uniform(-11) < 0.35)
            addConifer(m_strokes, {foot, height * 1.25, leafSize, Terrain::Woods, noise});
        else
            addBroadleaf(m_strokes, {foot, height, leafSize, Terrain::Woods, noise});
    };
    // The tree line is an arc around the meadow.
    for (int index = 0; index < 230; ++index) {
        const Noise noise = m_noise.child(2).child(index);
        const double angle = mix(-1.9, 1.9, index / 230.0);
        const Vec3 outward = Vec3{85 * std::sin(angle), 0, 115 * std::cos(angle)};
        const Vec3 foot = Vec3{0, 0, 70} + outward * noise.uniform(-12, 0.88, 1.12);
        plant(foot, 0.42, noise);
        addBush(m_strokes, {foot - outward * 0.03, 3.6, 0.45, Terrain::Woods, noise.child(-13)});
    }
    // The drive ends in a wood that closes in on the trail.
    for (int index = 0; index < 84; ++index) {
        const Noise noise = m_noise.child(3).child(index);
        const int rank = index / 2 % 3;
        const double along = 80 + index * 0.75 + rank * 3 + noise.uniform(-12, -1.5, 1.5);
        const double offset = (index % 2 == 0 ? 1 : -1) * (6 + rank * 7 + noise.uniform(-13, 0, 4));
        plant(Ground::besideTrail(offset, along), rank == 0 && along < 112 ? 0.075 : 0.15, noise);
        if (rank == 2)
            addBush(m_strokes, {Ground::besideTrail(offset, along + 2), 3.2, 0.14, Terrain::Woods, noise.child(-14)});
    }
}

void World::castShadows()
{
    for (const Stroke& stroke : m_strokes) {
        const int steps = 1 + floorToInt(length(stroke.to - stroke.from) * shadowCellsPerMetre);
        for (int step = 0; step < steps; ++step) {
            const double share = (step + 0.5) / steps;
            const Vec3 point = mix(stroke.from, stroke.to, share);
            const Vec3 cell = shadowCell(point);
            const double radius = mix(stroke.fromRadius, stroke.toRadius, share) * shadowCellsPerMetre;
            for (int z = floorToInt(cell.z - radius + 0.5); z <= floorToInt(cell.z + radius + 0.5); ++z) {
                for (int x = floorToInt(cell.x - radius + 0.5); x <= floorToInt(cell.x + radius + 0.5); ++x) {
                    if (m_shadowTops.contains(x, z))
                        m_shadowTops(x, z) = std::max(m_shadowTops(x, z), static_cast<float>(point.y));
                }
            }
        }
        const Vec3 below = (stroke.from - mapCorner) * canopyCellsPerMetre;
        if (const int x = floorToInt(below.x + 0.5), z = floorToInt(below.z + 0.5); m_canopy.contains(x, z))
            m_canopy(x, z) = 1;
    }
    blur(m_canopy);
    blur(m_canopy);
}

double World::sunlight(Vec3 point) const
{
    // The margin keeps a surface from shading itself.
    const double clearance = point.y + 0.08 + 0.3 * ramp(0, 0.5, point.y);
    const auto isLit = [&](int x, int z) { return !m_shadowTops.contains(x, z) || m_shadowTops(x, z) < clearance; };
    double sum = 0;
    for (const Vec3 tap : {Vec3{0.9, 0, 0.4}, Vec3{-0.4, 0, 0.9}, Vec3{-0.9, 0, -0.4}, Vec3{0.4, 0, -0.9}})
        sum += interpolate(shadowCell(point) + tap, isLit);
    return sum / 4;
}

double World::skylight(Vec3 point) const
{
    const Vec3 cell = (point - mapCorner) * canopyCellsPerMetre;
    return 1 - 0.42 * interpolate(cell, [this](int x, int z) { return m_canopy.nearest(x, z); });
}

double World::hillSlope(Vec3 ray) const
{
    return 0.085 + 0.06 * m_noise.child(4).fractal(std::atan2(ray.x, ray.z) * 3.2, 0.5, 7, 0.46);
}

} // namespace beliefnet::sample
