// SPDX-License-Identifier: GPL-3.0-or-later
#include "truth.h"

#include "rasteriser.h"

#include <array>

namespace beliefnet::sample {
namespace {

constexpr auto neighbours =
    std::to_array<QPoint>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}});

/// Walks away from the camera under one pixel column, filling the rows that each step brings into view.
void traceGround(Truth& truth, const World& world, const Camera& camera, int column)
{
    constexpr double stride = 1.004;
    const Vec3 heading = camera.ray(column, Camera::horizonRow);
    int row = Camera::rows - 1;
    for (double depth = 1.2; depth < Surface::maximumDepth; depth *= stride) {
        const Terrain terrain = world.ground().coverAt(camera.position + heading * depth).terrain;
        const double dropTimesDepth = (Camera::height - classOf(terrain).swardHeight) * Camera::focalLength;
        for (; row - Camera::horizonRow >= dropTimesDepth / depth; --row)
            truth(column, row) = {terrain, std::max(dropTimesDepth / (row - Camera::horizonRow), depth / stride)};
    }
    const double hillTop = Camera::horizonRow - world.hillSlope(heading) * length(heading) * Camera::focalLength;
    for (; row >= std::max(hillTop, 0.0); --row)
        truth(column, row) = {Terrain::Woods, 0};
}

void traceUprights(Truth& truth, const World& world, const Camera& camera)
{
    for (const Stroke& stroke : world.strokes()) {
        double depth = camera.depthOf(stroke.anchor);
        if (stroke.terrain == Terrain::Tree || stroke.terrain == Terrain::Woods) {
            // Steps no deeper than a clump lose nothing, and the depth map compresses far better.
            const double step = depth < 25 ? 0.5 : 2;
            depth = step * std::round(depth / step);
        }
        rasterise(stroke, camera, 1, [&](const StrokeHit& hit) {
            Surface& surface = truth(hit.x, hit.y);
            if (surface.depth == 0 || depth < surface.depth)
                surface = {stroke.terrain, depth > 0 && depth < Surface::maximumDepth ? depth : 0};
        });
    }
}

/// The commonest class around a pixel, with a depth that belongs to that class.
Surface majorityAt(const Truth& truth, int x, int y, std::vector<double>& depths)
{
    constexpr int radius = 3;
    const auto forWindow = [&](auto visit) {
        for (int dy = -radius; dy <= radius; ++dy) {
            for (int dx = -radius; dx <= radius; ++dx)
                visit(truth.nearest(x + dx, y + dy));
        }
    };
    // Uprights count more, which keeps thin trunks and closes the gaps between leaves.
    std::array<int, legend.size() + 1> votes{};
    forWindow([&](const Surface& surface) {
        votes[static_cast<std::size_t>(surface.terrain)] += classOf(surface.terrain).kind == Kind::Upright ? 3 : 2;
    });
    const auto winner = static_cast<Terrain>(std::ranges::max_element(votes) - votes.begin());
    const Surface& own = truth(x, y);
    if (own.terrain == Terrain::Person || (winner == own.terrain && classOf(winner).kind != Kind::Upright))
        return own;
    depths.clear();
    forWindow([&](const Surface& surface) {
        if (surface.terrain == winner)
            depths.push_back(surface.depth);
    });
    const auto median = depths.begin() + std::ssize(depths) / 2;
    std::ranges::nth_element(depths, median);
    return {winner, *median};
}

Truth smoothed(const Truth& truth)
{
    Truth result = truth;
    std::vector<double> scratch;
    for (int y = 0; y < truth.height(); ++y) {
        for (int x = 0; x < truth.width(); ++x)
            result(x, y) = majorityAt(truth, x, y, scratch);
    }
    return result;
}

/// Pixels below which a region is a speck.
std::size_t smallestKept(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Person:
        return 0;
    case Terrain::SmallPuddle:
    case Terrain::LargePuddle:
        return 60;
    case Terrain::Boulder:
    case Terrain::Log:
        return 150;
    case Terrain::LowGrass:
    case Terrain::Woods:
    case Terrain::Sky:
        return 1100; // Gaps between other things.
    default:
        return 400;
    }
}

bool isLand(Terrain terrain)
{
    return classOf(terrain).kind == Kind::HardGround || classOf(terrain).kind == Kind::SoftGround;
}

/// Grows the surrounding regions into each speck, one ring of pixels at a time, where `mayFill(speck, neighbour)`.
void absorbSpecks(Truth& truth, bool (*mayFill)(Terrain, Terrain))
{
    std::vector<QPoint> pending;
    Grid<char> isOpen(truth.width(), truth.height());
    for (const Region& region : findRegions(truth)) {
        if (region.pixels.size() < smallestKept(region.terrain))
            pending.insert(pending.end(), region.pixels.begin(), region.pixels.end());
    }
    for (const QPoint pixel : pending)
        isOpen(pixel.x(), pixel.y()) = true;
    for (bool grew = true; grew;) {
        const Grid<char> wasOpen = isOpen;
        const auto fill = [&](QPoint pixel) {
            Surface& surface = truth(pixel.x(), pixel.y());
            for (const QPoint step : neighbours) {
                const int x = pixel.x() + step.x();
                const int y = pixel.y() + step.y();
                if (!truth.contains(x, y) || wasOpen(x, y) || !mayFill(surface.terrain, truth(x, y).terrain))
                    continue;
                const bool keepsDepth = isLand(truth(x, y).terrain) && surface.depth > 0;
                surface = {truth(x, y).terrain, keepsDepth ? surface.depth : truth(x, y).depth};
                isOpen(pixel.x(), pixel.y()) = false;
                return true;
            }
            return false;
        };
        grew = std::erase_if(pending, fill) > 0;
    }
}

} // namespace

Truth traceTruth(const World& world, const Camera& camera)
{
    Truth truth(Camera::columns, Camera::rows);
    for (int column = 0; column < Camera::columns; ++column)
        traceGround(truth, world, camera, column);
    traceUprights(truth, world, camera);
    truth = smoothed(truth);
    // Land takes the flat specks and woods the others where they can, so that small objects keep their size.
    absorbSpecks(truth, [](Terrain speck, Terrain neighbour) {
        return isLand(speck) || isWater(speck) ? isLand(neighbour) : neighbour == Terrain::Woods;
    });
    absorbSpecks(truth, [](Terrain, Terrain neighbour) { return neighbour != Terrain::Person; });
    return truth;
}

std::vector<Region> findRegions(const Truth& truth)
{
    std::vector<Region> regions;
    Grid<char> seen(truth.width(), truth.height());
    for (int y = 0; y < truth.height(); ++y) {
        for (int x = 0; x < truth.width(); ++x) {
            if (seen(x, y))
                continue;
            seen(x, y) = true;
            Region region{truth(x, y).terrain, {{x, y}}};
            for (std::size_t next = 0; next < region.pixels.size(); ++next) {
                for (const QPoint step : neighbours) {
                    const QPoint pixel = region.pixels[next] + step;
                    if (truth.contains(pixel.x(), pixel.y()) && !seen(pixel.x(), pixel.y()) &&
                        truth(pixel.x(), pixel.y()).terrain == region.terrain) {
                        seen(pixel.x(), pixel.y()) = true;
                        region.pixels.push_back(pixel);
                    }
                }
            }
            regions.push_back(std::move(region));
        }
    }
    return regions;
}

} // namespace beliefnet::sample
