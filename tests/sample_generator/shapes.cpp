// SPDX-License-Identifier: GPL-3.0-or-later
#include "shapes.h"

#include <numbers>

namespace beliefnet::sample {
namespace {

constexpr Colour bark{0.115, 0.095, 0.068};
constexpr Vec3 up{0, 1, 0};

void addRod(Strokes& strokes, Vec3 from, Vec3 to, double fromRadius, double toRadius, Colour albedo, Terrain terrain)
{
    strokes.push_back({from, to, fromRadius, toRadius, albedo, {}, mix(from, to, 0.5), terrain});
}

/// A cloud of leaves, lit partly as a ball of its own and partly as a piece of the crown that faces `outward`.
void addClump(Strokes& strokes, const Plant& plant, Vec3 centre, double radius, Vec3 outward, Colour tint, Noise noise)
{
    const int leafCount = 6 + floorToInt(2.6 * square(radius / plant.leafSize));
    for (int index = 0; index < leafCount; ++index) {
        const Noise leaf = noise.child(index);
        const Vec3 side = leaf.direction(0);
        const double reach = leaf.uniform(1, 0.35, 1.1);
        const Vec3 stalk = centre + side * Vec3{1, 0.7, 1} * (radius * reach);
        const Vec3 tip = stalk + (leaf.direction(2) + side * 0.6) * (plant.leafSize * 1.4);
        const Vec3 normal = normalised(side * 0.8 + outward * 0.7 + leaf.direction(3) * 0.5 + up * 0.25);
        const Colour albedo = tint * (leaf.uniform(4, 0.8, 1.25) * mix(0.45, 1.1, reach));
        if (stalk.y > 0)
            strokes.push_back(
                {stalk, tip, plant.leafSize * 0.6, plant.leafSize * 0.2, albedo, normal, centre, plant.terrain});
    }
}

} // namespace

void addBroadleaf(Strokes& strokes, const Plant& plant)
{
    const double height = plant.height;
    const Colour tint = mix(Colour{0.06, 0.145, 0.03}, Colour{0.17, 0.25, 0.04}, plant.noise.uniform(-1));
    const Vec3 fork = plant.foot + Vec3{plant.noise.uniform(-2, -0.025, 0.025), 0.27, 0} * height;
    const Vec3 crown = fork + up * (0.33 * height);
    addRod(strokes, plant.foot, fork, 0.03 * height, 0.021 * height, bark, plant.terrain);
    addRod(strokes, fork, crown, 0.021 * height, 0.008 * height, bark, plant.terrain);
    for (int index = 0; index < 100; ++index) {
        const Noise clump = plant.noise.child(index);
        const Vec3 outward = clump.direction(-1);
        const double reach = clump.uniform(-2, 0.45, 0.96);
        const Vec3 centre = crown + outward * Vec3{0.39, outward.y < 0 ? 0.27 : 0.36, 0.39} * (height * reach);
        if (index % 5 == 0)
            addRod(strokes, mix(fork, crown, clump.uniform(-3, 0, 0.5)), centre, 0.009 * height, 0.002 * height, bark,
                   plant.terrain);
        addClump(strokes, plant, centre, height * clump.uniform(-4, 0.07, 0.115), outward,
                 tint * (clump.uniform(-5, 0.85, 1.15) * mix(0.5, 1.1, reach)), clump);
    }
}

void addConifer(Strokes& strokes, const Plant& plant)
{
    const double height = plant.height;
    const Colour tint = Colour{0.04, 0.1, 0.045} * plant.noise.uniform(-1, 0.8, 1.3);
    addRod(strokes, plant.foot, plant.foot + up * height, 0.018 * height, 0.002 * height, bark, plant.terrain);
    constexpr int boughCount = 90;
    for (int index = 0; index < boughCount; ++index) {
        const Noise bough = plant.noise.child(index);
        const double rise = static_cast<double>(index) / boughCount;
        const Vec3 outward{std::cos(index * 2.4), -0.3, std::sin(index * 2.4)};
        const Vec3 root = plant.foot + up * (height * mix(0.17, 1.0, rise));
        const double reach = height * 0.25 * (1.02 - rise) * bough.uniform(-1, 0.75, 1.1);
        for (int step = 1; step <= 4; ++step)
            addClump(strokes, plant, root + outward * (reach * step / 4), reach * (0.3 - 0.045 * step),
                     outward + up * 0.5, tint * (0.55 + 0.16 * step), bough.child(step));
    }
}

void addBush(Strokes& strokes, const Plant& plant)
{
    const Colour tint = mix(Colour{0.045, 0.11, 0.035}, Colour{0.1, 0.16, 0.04}, plant.noise.uniform(-1));
    for (int index = 0; index < 70; ++index) {
        const Noise clump = plant.noise.child(index);
        Vec3 outward = clump.direction(-1);
        outward.y = std::abs(outward.y);
        const double reach = clump.uniform(-2, 0.45, 0.9);
        addClump(strokes, plant, plant.foot + outward * (plant.height * reach),
                 plant.height * clump.uniform(-3, 0.15, 0.27), outward, tint * (0.35 + reach), clump);
    }
}

void addBoulder(Strokes& strokes, Vec3 foot, double radius, Noise noise)
{
    for (int index = 0; index < 40000; ++index) {
        const Vec3 side = noise.child(0).direction(index);
        // A ball with flat faces cut off it.
        double reach = 1.1;
        Vec3 normal = side;
        for (int face = 0; face < 26; ++face) {
            const Vec3 facing = noise.child(1).direction(face);
            const double distance = noise.child(2).uniform(face, 0.72, 0.95);
            if (dot(facing, side) * reach > distance) {
                reach = distance / dot(facing, side);
                normal = facing;
            }
        }
        const Vec3 point = foot + (side * Vec3{1.15, 0.85, 1} * reach + up * 0.3) * radius;
        const double grain = noise.fractal(4 * side.x + 2 * side.z, 5 * side.y + side.z, 5, 0.8);
        const Colour stone = mix(Colour{0.33, 0.31, 0.29}, Colour{0.15, 0.18, 0.07}, ramp(0.2, 0.7, grain));
        if (point.y > 0)
            strokes.push_back({point, point, radius * 0.02, radius * 0.02,
                               stone * ((1 + 0.35 * grain) * mix(0.5, 1.0, ramp(0, 0.4, point.y))),
                               normalised(normal + side * 0.35), foot + side * (radius * reach), Terrain::Boulder});
    }
}

void addLog(Strokes& strokes, Vec3 from, Vec3 to, Noise noise)
{
    constexpr double radius = 0.27;
    const Vec3 axis = normalised(to - from);
    const Vec3 across{axis.z, 0, -axis.x};
    for (int index = 0; index < 40000; ++index) {
        const Noise spot = noise.child(index);
        const double angle = spot.uniform(0, 0, 2 * std::numbers::pi);
        const Vec3 side = across * std::cos(angle) + up * std::sin(angle);
        const bool onSawnEnd = index % 8 == 0;
        const double along = onSawnEnd ? 0 : spot.uniform(1, 0.005, 1);
        const double ring = onSawnEnd ? std::sqrt(spot.uniform(1, 0, 0.85)) : 1;
        const double furrow = noise.fractal(angle * 6, along * 7, 3, 0.8);
        const Vec3 point = mix(from, to, along) + up * (0.9 * radius) + side * (radius * ring * (1 + 0.06 * furrow));
        const Colour albedo = onSawnEnd ? Colour{0.55, 0.38, 0.2} * (1 + 0.2 * std::sin(ring * 28))
                                        : Colour{0.19, 0.125, 0.075} * (1 + 0.8 * furrow);
        strokes.push_back({point, point, 0.014, 0.014, albedo, onSawnEnd ? axis * -1 : side, point, Terrain::Log});
    }
}

void addPerson(Strokes& strokes, Vec3 foot, Colour jacket)
{
    constexpr Colour trousers{0.035, 0.05, 0.09};
    constexpr Colour boots{0.05, 0.032, 0.02};
    constexpr Colour skin{0.55, 0.33, 0.23};
    constexpr Colour hair{0.06, 0.035, 0.02};
    constexpr Colour rucksack{0.04, 0.12, 0.17};
    const auto part = [&](Vec3 from, Vec3 to, double fromRadius, double toRadius, Colour albedo) {
        strokes.push_back({foot + from, foot + to, fromRadius, toRadius, albedo, {}, foot, Terrain::Person});
    };
    // Seen from behind, with a rucksack.
    for (const double side : {-1.0, 1.0}) {
        const Vec3 knee{0.11 * side, 0.5, 0.04 * side};
        const Vec3 ankle{0.125 * side, 0.11, 0.06 * side};
        const Vec3 elbow{0.265 * side, 1.13, 0};
        const Vec3 wrist{0.27 * side, 0.9, 0.07};
        part({0.085 * side, 0.92, 0}, knee, 0.093, 0.066, trousers);
        part(knee, ankle, 0.066, 0.05, trousers);
        part(ankle - up * 0.05, ankle + Vec3{0.04 * side, -0.07, 0.13}, 0.06, 0.045, boots);
        part({0.06 * side, 1, 0}, {0.075 * side, 1.36, 0}, 0.125, 0.122, jacket);
        part({0.19 * side, 1.41, 0}, elbow, 0.063, 0.052, jacket);
        part(elbow, wrist, 0.052, 0.04, jacket);
        part(wrist - up * 0.04, wrist - up * 0.1, 0.034, 0.028, skin);
        part({0.04 * side, 1.11, -0.15}, {0.03 * side, 1.33, -0.15}, 0.092, 0.085, rucksack);
    }
    part({0, 1.48, 0}, {0, 1.58, 0}, 0.052, 0.046, skin);
    part({0, 1.61, 0.02}, {0, 1.67, 0.01}, 0.07, 0.085, skin);
    part({0, 1.65, -0.03}, {0, 1.685, -0.01}, 0.075, 0.09, hair);
}

} // namespace beliefnet::sample
