// SPDX-License-Identifier: GPL-3.0-or-later
#include "ground.h"

#include <array>

namespace beliefnet::sample {
namespace {

using enum Terrain;

constexpr double trailHalfWidth = 1.5;

/// An ellipse in the coordinates of Ground::besideTrail().
struct Patch {
    Terrain terrain;
    double offset, along, halfWidth, halfLength;

    /// Roughly the metres outside the outline.
    double distance(double x, double z) const
    {
        const double radius = std::sqrt(square((x - offset) / halfWidth) + square((z - along) / halfLength));
        return (radius - 1) * std::min(halfWidth, halfLength);
    }
};

constexpr auto puddles = std::to_array<Patch>({
    {LargePuddle, -2.15, 5.6, 1.45, 1.75},
    {SmallPuddle, 0.75, 18.5, 0.5, 0.95},
    {LargePuddle, 3.2, 34, 1.6, 2.6},
    {SmallPuddle, -0.7, 41.5, 0.55, 1},
    {SmallPuddle, 0.75, 53.5, 0.5, 1.1},
    {LargePuddle, -2.4, 62.5, 1.6, 2.6},
    {SmallPuddle, -0.7, 73.5, 0.55, 1.1},
    {LargePuddle, 0.9, 86.5, 1.4, 2.4},
    {SmallPuddle, -0.7, 97.5, 0.55, 1.1},
});

constexpr auto growth = std::to_array<Patch>({
    {TallGrass, 7.5, 7.5, 4.2, 5.5},
    {MediumGrass, -7.5, 12.5, 5, 4},
    {Scrub, -6, 33, 3.7, 5},
    {TallGrass, -7, 50, 4.6, 6},
    {MediumGrass, 6.5, 54, 4.3, 6},
    {MediumGrass, -7, 78, 4.8, 8},
    {TallGrass, 7, 95, 4.5, 7},
    {Scrub, -6.5, 101, 4.3, 7},
});

Terrain trailAt(double along)
{
    constexpr auto stretchEnds = std::to_array<std::pair<double, Terrain>>(
        {{27, SmoothGravel}, {48, RoughGravel}, {69, RuttedSoil}, {79, Mud}, {92, RuttedSoil}, {103, Mud}});
    for (const auto& [end, terrain] : stretchEnds) {
        if (along < end)
            return terrain;
    }
    return RoughGravel;
}

/// Wheels drag each surface into the next, so a stretch ends in a ragged line.
double raggedAlong(Noise noise, Vec3 point)
{
    return point.z + 1.3 * noise.child(2).fractal(point.x * 1.5, point.z * 0.6, 3);
}

Colour trailTint(Terrain terrain)
{
    switch (terrain) {
    case SmoothGravel:
        return {0.38, 0.315, 0.225};
    case RoughGravel:
        return {0.29, 0.255, 0.2};
    case RuttedSoil:
        return {0.3, 0.205, 0.12};
    default:
        return {0.17, 0.12, 0.075};
    }
}

} // namespace

Vec3 Ground::besideTrail(double offset, double along)
{
    return {offset + 3.2 * std::sin(along * 0.062 - 1.5) + 0.7 * std::sin(along * 0.15 + 2), 0, along};
}

Cover Ground::coverAt(Vec3 point) const
{
    const double offset = point.x - besideTrail(0, point.z).x;
    const double warpX = m_noise.child(0).fractal(point.x * 0.8, point.z * 0.8, 4);
    const double warpZ = m_noise.child(1).fractal(point.x * 0.8, point.z * 0.8, 3);
    Cover cover{LowGrass, LowGrass, offset, std::abs(offset + 0.22 * warpX) - trailHalfWidth, 1000};
    if (cover.trailDistance < 0) {
        cover.bed = trailAt(raggedAlong(m_noise, point));
    } else {
        for (const Patch& patch : growth) {
            if (patch.distance(offset + 1.1 * warpX, point.z + 1.3 * warpZ) < 0)
                cover.bed = patch.terrain;
        }
    }
    cover.terrain = cover.bed;
    for (const Patch& puddle : puddles) {
        const double distance = puddle.distance(offset + 0.4 * warpX, point.z + 0.7 * warpZ);
        cover.shoreDistance = std::min(cover.shoreDistance, distance);
        if (distance < 0)
            cover.terrain = puddle.terrain;
    }
    return cover;
}

Colour Ground::grassColour(Vec3 point, Terrain terrain, double footprint) const
{
    const double drift = m_noise.child(3).fractal(point.x * 0.2, point.z * 0.2, 5, 0.72, footprint * 0.2);
    const double parched = ramp(-0.7, 0.8, drift);
    switch (terrain) {
    case MediumGrass:
        return mix(Colour{0.06, 0.135, 0.035}, Colour{0.14, 0.21, 0.05}, parched);
    case TallGrass:
        return mix(Colour{0.17, 0.24, 0.055}, Colour{0.4, 0.34, 0.12}, parched);
    case Scrub:
        return mix(Colour{0.05, 0.1, 0.035}, Colour{0.14, 0.13, 0.05}, parched);
    default:
        return mix(Colour{0.1, 0.19, 0.035}, Colour{0.27, 0.29, 0.075}, parched);
    }
}

double Ground::wheelTrack(Vec3 point, const Cover& cover) const
{
    const double wander = 0.14 * m_noise.child(4).fractal(point.x * 1.2, point.z * 0.5, 4, 0.6);
    return ramp(0.38, 0.08, std::abs(std::abs(cover.trailOffset + wander) - 0.72));
}

Colour Ground::trailColour(Vec3 point, const Cover& cover, double footprint) const
{
    const double along = raggedAlong(m_noise, point);
    const double grit = m_noise.child(5).fractal(point.x * 14, point.z * 14, 4, 1, footprint * 6);
    const double stains = m_noise.child(6).fractal(point.x * 1.1, point.z * 0.7, 5, 0.7, footprint * 0.5);
    const double streaks = m_noise.child(7).smooth(cover.trailOffset * 16, point.z * 0.5) * ramp(0.8, 0.1, footprint);
    const double track = wheelTrack(point, cover);
    Colour colour = mix(trailTint(trailAt(along + grit - 0.2)), trailTint(trailAt(along + grit + 0.2)), 0.5);
    if (classOf(trailAt(along)).kind == Kind::HardGround) {
        colour = colour * mix(0.8, 1.17, track);
    } else {
        const double chevrons = point.z * 40 + 45 * std::abs(std::abs(cover.trailOffset) - 0.72);
        const double tread = std::sin(chevrons + 4 * stains) * ramp(0.09, 0.02, footprint) * ramp(-0.3, 0.3, stains);
        const double slope = wheelTrack(point, {{}, {}, cover.trailOffset - 0.06, 0, 0}) - track;
        colour = colour * (mix(1.08, 0.62 + 0.13 * tread, track) - 0.7 * slope);
    }
    return colour * (1 + mix(0.3, 0.18, track) * grit + 0.26 * stains + 0.11 * streaks * track);
}

Colour Ground::albedo(Vec3 point, const Cover& cover, double footprint, double wetness) const
{
    const double mottle = m_noise.child(8).fractal(point.x * 5, point.z * 5, 4, 0.85, footprint * 2);
    // Close by, this is the shaded floor between blades; far away it stands in for them.
    Colour colour = grassColour(point, cover.bed, footprint) * (mix(0.5, 0.9, ramp(0, 1.2, footprint)) + 0.25 * mottle);
    const double bare = ramp(0.2, -0.12, cover.trailDistance + 0.15 * mottle);
    if (bare > 0)
        colour = mix(colour, trailColour(point, cover, footprint), bare);
    const double soaked = ramp(0.25, 0, cover.shoreDistance + 0.1 * mottle);
    colour = mix(colour, Colour{0.1, 0.072, 0.045} * (1 + 0.4 * mottle), 0.85 * soaked);
    return colour * (1 - 0.35 * wetness * bare);
}

} // namespace beliefnet::sample
