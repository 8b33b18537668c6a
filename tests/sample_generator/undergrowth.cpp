// SPDX-License-Identifier: GPL-3.0-or-later
#include "undergrowth.h"

namespace beliefnet::sample {
namespace {

using Draw = std::function<void(const Stroke&)>;

constexpr double cellSize = 0.5; // metres
constexpr int reachInCells = 130;

struct Sprout {
    Vec3 root;
    Cover cover;
    double width; ///< Half the width of a blade at this distance, in metres.
    Noise noise;
};

void drawPebble(const Sprout& sprout, const Ground& ground, const Draw& draw)
{
    const auto& [root, cover, width, noise] = sprout;
    const bool rough = cover.terrain == Terrain::RoughGravel;
    const double sparseChance = cover.terrain == Terrain::SmoothGravel ? 0.35 : 0.07;
    const double chance = rough ? 0.6 : sparseChance;
    const double radius = mix(0.004, rough ? 0.027 : 0.012, std::pow(noise.uniform(3), 4));
    if (radius < 0.7 * width || noise.uniform(2) > chance * (1 - 0.8 * ground.wheelTrack(root, cover)))
        return;
    const Colour stone = mix(ground.albedo(root, cover, 1, 0), Colour{0.38, 0.35, 0.29}, noise.uniform(4, 0, 0.6));
    const Vec3 from = root + Vec3{0, 0.5 * radius, 0};
    const Vec3 to = from + noise.direction(5) * Vec3{1.3, 0.3, 1.3} * radius;
    draw({from, to, radius, radius * 0.7, stone * noise.uniform(6, 0.65, 1.4), {}, root, cover.terrain});
}

void drawSprig(const Sprout& sprout, const Ground& ground, double tuft, const Draw& draw)
{
    const auto& [root, cover, width, noise] = sprout;
    const double rise = noise.uniform(2, 0.3, 1);
    const bool inBloom = rise > 0.72 && tuft > 0.05 && noise.uniform(3) < 0.6;
    const Colour colour = inBloom ? Colour{0.27, 0.14, 0.24} : ground.grassColour(root, cover.terrain, 0) * 1.4;
    for (int leaf = 0; leaf < 4; ++leaf) {
        const Vec3 side = noise.direction(10 + leaf);
        const Vec3 from = root + side * 0.04 + Vec3{0, rise * (0.27 + 0.2 * tuft), 0};
        draw({from, from + side * 0.025 + Vec3{0, 0.02, 0}, 0.003 + width * 1.3, width * 0.6,
              colour * (rise * noise.uniform(20 + leaf, 0.7, 1.4)), normalised(side + Vec3{0, 1.2, 0}), root,
              cover.terrain});
    }
}

void drawBlade(const Sprout& sprout, const Ground& ground, double tuft, const Draw& draw)
{
    const auto& [root, cover, width, noise] = sprout;
    const double sward = std::max(classOf(cover.terrain).swardHeight, 0.055);
    const double trodden = mix(0.45, 1.0, ramp(0, 0.5, std::min(cover.trailDistance, cover.shoreDistance)));
    const double stature = mix(0.55, 1.65, square(noise.uniform(2)));
    const double height = (sward * (1 + 0.3 * tuft) + 0.025 * tuft) * stature * trodden;
    const Vec3 lean = (noise.direction(3) * Vec3{0.5, 0, 0.5} + Vec3{0.12 + 0.2 * tuft, 0, 0}) * height;
    const Vec3 bend = root + lean * 0.35 + Vec3{0, 0.62 * height, 0};
    const Vec3 tip = root + lean + Vec3{0, height, 0};
    const Vec3 normal = normalised(noise.direction(4) * 0.55 + Vec3{0, 1, -0.2});
    Colour colour = ground.grassColour(root, cover.terrain, 0) * (noise.uniform(5, 0.8, 1.3) + 0.25 * tuft);
    if (noise.uniform(6) < 0.04)
        colour = mix(colour, Colour{0.45, 0.38, 0.17}, 0.7);
    draw({root, bend, width, width * 0.85, colour, normal, root, cover.terrain, sward > 0.1 ? 0.2 : 0.55});
    draw({bend, tip, width * 0.85, width * 0.25, colour * 1.15, normal, root, cover.terrain, 0.87});

    const double luck = noise.uniform(7);
    if (cover.terrain == Terrain::TallGrass && stature > 1.4) {
        const Vec3 earTip = tip + lean * 0.15 + Vec3{0, 0.06, 0};
        draw({tip, earTip, width * 1.6, width * 0.6, {0.5, 0.41, 0.21}, normal, root, cover.terrain});
    } else if (cover.terrain != Terrain::TallGrass && luck < 0.03 * ramp(0.25, 0.7, tuft)) {
        const Colour petals = noise.uniform(8) < 0.55 ? Colour{0.85, 0.85, 0.78} : Colour{0.85, 0.62, 0.04};
        const Vec3 head = tip + Vec3{0, 0.025, 0};
        draw({head, head, 0.007 + width * 0.5, 0.007 + width * 0.5, petals, normal, root, cover.terrain});
    }
}

void scatterCell(const World& world, Vec3 corner, double depth, Noise noise, const Draw& draw)
{
    const Ground& ground = world.ground();
    const double closeness = 4 / std::max(depth, 4.0);
    const int count = floorToInt(520 * std::pow(closeness, 1.7) * ramp(reachInCells * cellSize, 40, depth) + 0.5);
    for (int index = 0; index < count; ++index) {
        const Noise own = noise.child(index);
        const Vec3 root = corner + Vec3{own.uniform(0), 0, own.uniform(1)} * cellSize;
        const Sprout sprout{root, ground.coverAt(root), 0.0036 / std::pow(closeness, 0.8), own};
        if (isWater(sprout.cover.terrain))
            continue;
        const double tuft = world.noise().child(5).fractal(root.x * 1.7, root.z * 1.7, 2, 0.9);
        if (isTrail(sprout.cover.terrain))
            drawPebble(sprout, ground, draw);
        else if (sprout.cover.terrain == Terrain::Scrub)
            drawSprig(sprout, ground, tuft, draw);
        else if (own.uniform(9, 0, 0.2) < std::min(sprout.cover.shoreDistance, sprout.cover.trailDistance + 0.05))
            drawBlade(sprout, ground, tuft, draw);
    }
}

} // namespace

void scatterUndergrowth(const World& world, const Camera& camera, const Draw& draw)
{
    const int cameraX = floorToInt(camera.position.x / cellSize);
    const int cameraZ = floorToInt(camera.position.z / cellSize);
    for (int z = cameraZ - 10; z <= cameraZ + reachInCells; ++z) {
        for (int x = cameraX - reachInCells; x <= cameraX + reachInCells; ++x) {
            const Vec3 corner{x * cellSize, 0, z * cellSize};
            const double depth = camera.depthOf(corner);
            if (depth > 0.8 && std::abs(dot(corner - camera.position, camera.right())) < depth + 1.5)
                scatterCell(world, corner, depth, world.noise().child(6).child(z).child(x), draw);
        }
    }
}

} // namespace beliefnet::sample
