// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/footprint.h"

namespace beliefnet {
namespace {

/// Gathers stretches of edge into one piece for each region and tile of the picture. Rows come in order, up or down.
class PieceCollector
{
public:
    PieceCollector(const Ground& ground, int width, std::vector<Footprints>& footprints, Footprint Footprints::* which)
        : m_ground(ground), m_footprints(footprints), m_which(which), m_tileWidth(std::max(4, width / 32)),
          m_open(static_cast<std::size_t>(width / m_tileWidth + 1))
    {
    }

    void add(std::uint32_t region, int y, int begin, int end)
    {
        while (begin < end) {
            const int tile = begin / m_tileWidth;
            const int stop = std::min(end, (tile + 1) * m_tileWidth);
            auto& pieces = m_open[static_cast<std::size_t>(tile)];
            auto piece = std::ranges::find(pieces, region, &OpenPiece::region);
            if (piece == pieces.end())
                piece = pieces.insert(piece, {region, Extent()});
            piece->extent.extend(m_ground.extent(y, begin, stop));
            begin = stop;
        }
    }

    /// Tiles are flatter than they are wide, because a row covers more ground than a column.
    void finishRow(int y)
    {
        if (y % (m_tileWidth / 4) != 0)
            return;
        for (auto& pieces : m_open) {
            for (const OpenPiece& piece : pieces)
                (m_footprints[piece.region].*m_which).add(piece.extent);
            pieces.clear();
        }
    }

private:
    struct OpenPiece {
        std::uint32_t region = 0;
        Extent extent;
    };

    const Ground& m_ground;
    std::vector<Footprints>& m_footprints;
    Footprint Footprints::* m_which;
    int m_tileWidth;
    std::vector<std::vector<OpenPiece>> m_open;
};

/// Eigen's own branches on every axis.
float squaredGap(const Extent& one, const Extent& other)
{
    const auto along = [&](int axis) {
        const float gap = std::max(one.min()[axis] - other.max()[axis], other.min()[axis] - one.max()[axis]);
        const float positive = (gap + std::abs(gap)) / 2;
        return positive * positive;
    };
    return along(0) + along(1) + along(2);
}

} // namespace

std::vector<Footprints> findFootprints(const Segmentation& segmentation, const Ground& ground)
{
    const RunImage& image = segmentation.image;
    std::vector<Footprints> footprints(segmentation.regions.size());
    PieceCollector edges(ground, image.width, footprints, &Footprints::lying);
    PieceCollector feet(ground, image.width, footprints, &Footprints::standing);

    std::vector<std::vector<char>> columnHasFoot;
    for (const Region& region : segmentation.regions)
        columnHasFoot.emplace_back(region.bounds.width, 0);
    const auto addLowerEdge = [&](std::uint32_t region, int y, int begin, int end) {
        edges.add(region, y, begin, end);
        const int left = segmentation.regions[region].bounds.x;
        char* const columns = columnHasFoot[region].data();
        char* const stop = columns + (end - left);
        for (char* from = std::find(columns + (begin - left), stop, 0); from != stop; from = std::find(from, stop, 0)) {
            char* const to = std::find(from, stop, 1);
            feet.add(region, y, left + static_cast<int>(from - columns), left + static_cast<int>(to - columns));
            std::fill(from, to, 1);
        }
    };

    for (int y = image.height() - 1; y >= 0; --y) {
        for (const Run& run : image.row(y)) {
            edges.add(run.owner, y, run.begin, run.begin + 1);
            edges.add(run.owner, y, run.end - 1, run.end);
            if (y == image.height() - 1)
                addLowerEdge(run.owner, y, run.begin, run.end);
        }
        if (y < image.height() - 1) {
            image.forEachSeamAbove(y + 1, [&](std::uint32_t upper, std::uint32_t lower, int begin, int end) {
                addLowerEdge(upper, y, begin, end);
                edges.add(lower, y + 1, begin, end);
            });
        }
        edges.finishRow(y);
        feet.finishRow(y);
    }
    for (auto& [lying, standing] : footprints) {
        lying.pieces.shrink_to_fit();
        standing.pieces.shrink_to_fit();
    }
    return footprints;
}

Metres gapBetween(const Footprint& one, const Footprint& other, Metres limit)
{
    if (one.pieces.size() < other.pieces.size())
        return gapBetween(other, one, limit);
    const float squaredLimit = limit.value * limit.value;
    float smallest = squaredLimit;
    if (squaredGap(one.bounds, other.bounds) >= smallest)
        return limit;
    for (const Extent& piece : one.pieces) {
        if (squaredGap(piece, other.bounds) >= smallest)
            continue;
        for (const Extent& otherPiece : other.pieces)
            smallest = std::min(smallest, squaredGap(piece, otherPiece));
        if (smallest == 0)
            break;
    }
    return smallest < squaredLimit ? Metres{std::sqrt(smallest)} : limit;
}

} // namespace beliefnet
