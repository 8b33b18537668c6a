// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/segmentation.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace beliefnet {
namespace {

struct PatchSize {
    int pixels = 0;
    float squareMetres = 0;
};

std::vector<PatchSize> measurePatches(const Patches& patches, const Ground& ground)
{
    std::vector<PatchSize> sizes(patches.sourceClasses.size());
    for (int y = 0; y < patches.image.height(); ++y) {
        const float pixelArea = ground.pixelArea(y);
        for (const Run& run : patches.image.row(y)) {
            sizes[run.owner].pixels += run.length();
            sizes[run.owner].squareMetres += pixelArea * static_cast<float>(run.length());
        }
    }
    return sizes;
}

bool mayJoin(ClassId speck, PatchSize size, ClassId host, const Ontology& ontology)
{
    if (speck == unlabelledClass)
        return size.pixels < 20 || size.squareMetres < 0.25F;
    if (ontology.role(speck) == Role::Background)
        return ontology.hazardFloor(host).has_value();
    return ontology.isPlainGround(speck);
}

/// For each patch, the patch that it becomes part of: itself, unless it is absorbed.
std::vector<std::uint32_t> chooseHosts(const Patches& patches, const std::vector<PatchSize>& sizes, const Frame& frame,
                                       const Ontology& ontology)
{
    const int limit = speckLimit(frame.mask.size());
    const auto classOf = [&](std::uint32_t patch) { return frame.legend[patches.sourceClasses[patch]]; };
    const auto borders = findBorders(patches.image, sizes.size());
    std::vector<std::uint32_t> hosts(sizes.size());
    std::iota(hosts.begin(), hosts.end(), 0U);

    // A speck among specks waits until one of them has joined something.
    for (bool changed = true; std::exchange(changed, false);) {
        for (std::uint32_t patch = 0; patch < hosts.size(); ++patch) {
            if (hosts[patch] != patch || sizes[patch].pixels >= limit)
                continue;
            int longest = 0;
            for (const Border& border : borders[patch]) {
                const std::uint32_t host = hosts[border.other];
                if (border.length > longest && sizes[host].pixels >= limit &&
                    mayJoin(classOf(patch), sizes[patch], classOf(host), ontology)) {
                    longest = border.length;
                    hosts[patch] = host;
                    changed = true;
                }
            }
        }
    }
    return hosts;
}

void paintRegions(const Patches& patches, const std::vector<std::uint32_t>& regionOfPatch, Segmentation& result)
{
    std::vector<int> longestOwnRun(result.regions.size());
    std::vector<Run>& runs = result.image.runs;
    result.image.width = patches.image.width;
    for (int y = 0; y < patches.image.height(); ++y) {
        for (const Run& run : patches.image.row(y)) {
            const std::uint32_t index = regionOfPatch[run.owner];
            if (run.begin > 0 && runs.back().owner == index)
                runs.back().end = run.end;
            else
                runs.push_back({run.begin, run.end, index});

            Region& region = result.regions[index];
            region.pixels += run.length();
            region.bounds |= cv::Rect(run.begin, y, run.length(), 1);
            if (patches.sourceClasses[run.owner] == region.sourceClass && run.length() > longestOwnRun[index]) {
                longestOwnRun[index] = run.length();
                region.anchor = {run.begin + run.length() / 2, y};
            }
        }
        result.image.rowStarts.push_back(runs.size());
    }
}

/// Moves each anchor to the point of a coarse grid that is furthest from the region's edge.
void centreAnchors(const Frame& frame, Segmentation& result)
{
    const int step = std::max(1, frame.mask.cols / 170);
    const cv::Size cells((frame.mask.cols - 1) / step + 3, (frame.mask.rows - 1) / step + 3);
    cv::Mat1i owners(cells, -1);
    for (int y = 0; y < frame.mask.rows; y += step) {
        int x = 0;
        for (const Run& run : result.image.row(y)) {
            for (; x < run.end; x += step)
                owners(y / step + 1, x / step + 1) = static_cast<int>(run.owner);
        }
    }
    const cv::Rect inner(1, 1, cells.width - 2, cells.height - 2);
    cv::Mat1b interior(cells, 0);
    for (int row = 1; row <= inner.height; ++row) {
        for (int column = 1; column <= inner.width; ++column) {
            const int owner = owners(row, column);
            interior(row, column) = owner == owners(row - 1, column) && owner == owners(row + 1, column) &&
                                    owner == owners(row, column - 1) && owner == owners(row, column + 1);
        }
    }
    cv::Mat1f clearance;
    cv::distanceTransform(interior, clearance, cv::DIST_L2, cv::DIST_MASK_3);

    std::vector<float> best(result.regions.size());
    for (int row = 1; row <= inner.height; ++row) {
        for (int column = 1; column <= inner.width; ++column) {
            const auto index = static_cast<std::size_t>(owners(row, column));
            const Pixel pixel((column - 1) * step, (row - 1) * step);
            if (clearance(row, column) > best[index] && frame.mask(pixel) == result.regions[index].sourceClass) {
                best[index] = clearance(row, column);
                result.regions[index].anchor = pixel;
            }
        }
    }
}

} // namespace

int speckLimit(cv::Size size)
{
    return std::min(400, size.area() / 1000);
}

std::optional<Segmentation> segment(const Frame& frame, const Ground& ground, const Ontology& ontology)
{
    const Patches patches = findPatches(frame.mask, frame.instances);
    if (patches.sourceClasses.size() > maximumPatches)
        return std::nullopt;
    const auto sizes = measurePatches(patches, ground);
    const auto hosts = chooseHosts(patches, sizes, frame, ontology);

    Segmentation result;
    std::vector<std::uint32_t> regionOfPatch(hosts.size());
    for (std::size_t patch = 0; patch < hosts.size(); ++patch) {
        if (hosts[patch] != patch)
            continue;
        regionOfPatch[patch] = static_cast<std::uint32_t>(result.regions.size());
        Region& region = result.regions.emplace_back();
        region.sourceClass = patches.sourceClasses[patch];
        region.maskClass = frame.legend[region.sourceClass];
        region.isSpeck = sizes[patch].pixels < speckLimit(frame.mask.size());
    }
    if (result.regions.size() > maximumRegions)
        return std::nullopt;
    for (std::size_t patch = 0; patch < hosts.size(); ++patch)
        regionOfPatch[patch] = regionOfPatch[hosts[patch]];

    paintRegions(patches, regionOfPatch, result);
    result.image.runs.shrink_to_fit();
    centreAnchors(frame, result);
    auto borders = findBorders(result.image, result.regions.size());
    for (std::size_t index = 0; index < borders.size(); ++index)
        result.regions[index].borders = std::move(borders[index]);
    return result;
}

std::optional<RegionId> Segmentation::regionAt(Pixel pixel) const
{
    if (!cv::Rect({}, size()).contains(pixel))
        return std::nullopt;
    return static_cast<RegionId>(image.ownerAt(pixel.x, pixel.y));
}

std::vector<std::vector<Pixel>> Segmentation::outline(RegionId id) const
{
    const cv::Rect bounds = region(id).bounds;
    cv::Mat1b inside(bounds.size(), 0);
    for (int y = 0; y < bounds.height; ++y) {
        for (const Run& run : image.row(bounds.y + y)) {
            if (run.owner == indexOf(id))
                std::fill_n(inside[y] + (run.begin - bounds.x), run.length(), 1);
        }
    }
    std::vector<std::vector<Pixel>> chains;
    cv::findContours(inside, chains, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE, bounds.tl());
    for (std::vector<Pixel>& chain : chains) {
        std::vector<Pixel> simplified;
        cv::approxPolyDP(chain, simplified, 0.9, true);
        chain = std::move(simplified);
    }
    return chains;
}

} // namespace beliefnet
