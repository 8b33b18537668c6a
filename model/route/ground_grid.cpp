// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/ground_grid.h"

#include <opencv2/imgproc.hpp>

namespace beliefnet {
namespace {

constexpr short noRegion = -1;

/// Wide enough to hold whatever a route within the planning range must keep away from.
cv::Size gridSizeFor(const Vehicle& vehicle)
{
    const float margin = vehicle.width.value / 2 + vehicle.standOff.value + 2;
    const int cells = cvCeil((planningRange.value + margin) / GroundGrid::cellSize);
    return {2 * cells + 1, cells + 1};
}

bool getsStandOff(const RegionRating& rating)
{
    return rating.mayHoldPeople || rating.level == keepClearLevel ||
           (rating.role == Role::Mobile && rating.level == impassableLevel);
}

/// Fills a grid's regions and covers.
struct GridFiller {
    const GroundGrid& grid;
    const Segmentation& segmentation;
    cv::Mat1s& regions;
    cv::Mat1b& covers;

    bool isBonnet(std::uint32_t region, int y) const
    {
        return grid.ratings()[region].mayBeBonnet && static_cast<float>(y) >= grid.camera().bonnetRow;
    }

    void set(Cell cell, Cover cover, int region = noRegion) const
    {
        covers(cell) = static_cast<uchar>(cover);
        regions(cell) = static_cast<short>(region);
    }

    /// Gives each cell that is wholly in view what its centre shows.
    void sampleCentres() const
    {
        constexpr float half = GroundGrid::cellSize / 2;
        const Camera& camera = grid.camera();
        const cv::Size picture = segmentation.size();
        const auto lowerEdge = groundAt(camera, {0, static_cast<float>(picture.height)});
        if (!lowerEdge)
            return;
        for (int row = 0; row < covers.rows; ++row) {
            const float ahead = grid.centreOf({0, row}).y;
            // The ground under the picture's lower edge is taken to be as wide as that edge.
            const float metresPerPixel = std::max(ahead - half, lowerEdge->y) / camera.fx;
            const float left = -camera.cx * metresPerPixel;
            const float right = (static_cast<float>(picture.width) - camera.cx) * metresPerPixel;
            for (Cell cell(0, row); cell.x < covers.cols; ++cell.x) {
                const GroundPoint centre = grid.centreOf(cell);
                if (centre.x - half < left || centre.x + half > right)
                    continue;
                if (ahead <= lowerEdge->y + 0.001F) {
                    set(cell, Cover::AssumedClear);
                } else if (const auto pixel = pixelAt(camera, picture, centre)) {
                    const std::uint32_t region = segmentation.image.ownerAt(pixel->x, pixel->y);
                    if (isBonnet(region, pixel->y))
                        set(cell, Cover::AssumedClear);
                    else
                        set(cell, grid.ratings()[region].cover(), static_cast<int>(region));
                }
            }
        }
    }

    /// Centres miss small things, so each run of a hazard also takes the passable cells that it touches.
    void markHazards() const
    {
        const Camera& camera = grid.camera();
        const float furthest = grid.centreOf({0, covers.rows}).y;
        for (int y = segmentation.image.height() - 1; y >= 0; --y) {
            const auto lower = groundAt(camera, {0, static_cast<float>(y + 1)});
            if (!lower || lower->y > furthest)
                break;
            const auto upper = groundAt(camera, {0, static_cast<float>(y)});
            const float nearSide = lower->y;
            const float farSide = upper ? std::min(upper->y, furthest) : furthest;
            for (const Run& run : segmentation.image.row(y)) {
                const RegionRating& rating = grid.ratings()[run.owner];
                if (rating.cover() == Cover::Drivable || isBonnet(run.owner, y))
                    continue;
                const float left = (static_cast<float>(run.begin) - camera.cx) / camera.fx;
                const float right = (static_cast<float>(run.end) - camera.cx) / camera.fx;
                const Cell first = grid.cellAt({std::min(left * nearSide, left * farSide), nearSide});
                const Cell last = grid.cellAt({std::max(right * nearSide, right * farSide), farSide});
                markHazard(cv::Rect(first, last + Cell(1, 1)) & cv::Rect({}, covers.size()), run.owner);
            }
        }
    }

    void markHazard(const cv::Rect& cells, std::uint32_t region) const
    {
        const RegionRating& rating = grid.ratings()[region];
        const Cover cover = rating.cover();
        const bool outranksHazards = getsStandOff(rating);
        for (Cell cell = cells.tl(); cell.y < cells.br().y; ++cell.y) {
            for (cell.x = cells.x; cell.x < cells.br().x; ++cell.x) {
                if (isPassable(static_cast<Cover>(covers(cell))) || (outranksHazards && !grid.needsStandOff(cell)))
                    set(cell, cover, static_cast<int>(region));
            }
        }
    }

    /// Flat projection lays an upright thing over the ground that it hides. It stands at the near edge of that.
    void markFeet() const
    {
        constexpr int footRows = 4;
        constexpr auto hidden = static_cast<uchar>(Cover::Hidden);
        const int middle = covers.cols / 2;
        for (int row = covers.rows - 1; row > footRows; --row) {
            const float shrink = static_cast<float>(row - footRows) / static_cast<float>(row);
            for (int column = 0; column < covers.cols; ++column) {
                if (covers(row, column) != hidden)
                    continue;
                const Cell nearer(middle + cvRound(static_cast<float>(column - middle) * shrink), row - footRows);
                if (covers(nearer) != hidden && covers(nearer) != static_cast<uchar>(Cover::Unseen))
                    covers(row, column) = static_cast<uchar>(Cover::Impassable);
            }
        }
    }
};

/// Metres from each cell to the nearest that is 0.
cv::Mat1f metresToZero(const cv::Mat1b& cells)
{
    constexpr float nothingNear = 1000;
    if (cv::countNonZero(cells) == cells.size().area())
        return {cells.size(), nothingNear};
    cv::Mat1f distances;
    cv::distanceTransform(cells, distances, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    distances *= GroundGrid::cellSize;
    return distances;
}

} // namespace

Cover RegionRating::cover() const
{
    if (role == Role::Background)
        return Cover::Unseen;
    if (role == Role::Upright || role == Role::Mobile)
        return Cover::Hidden;
    if (!level)
        return Cover::Unrated;
    return *level >= impassableLevel || mayHoldPeople ? Cover::Impassable : Cover::Drivable;
}

GroundGrid::GroundGrid(const Segmentation& segmentation, const Camera& camera, std::vector<RegionRating> ratings,
                       const Vehicle& vehicle, const LevelScale& scale)
    : m_camera(camera), m_pictureSize(segmentation.size()), m_vehicle(vehicle), m_ratings(std::move(ratings)),
      m_regions(gridSizeFor(vehicle), noRegion), m_covers(m_regions.size(), static_cast<uchar>(Cover::Unseen))
{
    std::ranges::transform(scale, m_speedShares.begin(), &LevelMeaning::speed);
    const GridFiller filler{*this, segmentation, m_regions, m_covers};
    filler.sampleCentres();
    filler.markHazards();
    filler.markFeet();

    cv::Mat1b withoutStandOff(size(), 1);
    for (std::size_t region = 0; region < m_ratings.size(); ++region) {
        if (getsStandOff(m_ratings[region]))
            withoutStandOff.setTo(0, m_regions == static_cast<double>(region));
    }
    m_standOffClearance = metresToZero(withoutStandOff);
    m_clearance = metresToZero(m_covers <= static_cast<double>(Cover::AssumedClear));
}

Cell GroundGrid::cellAt(GroundPoint point) const
{
    const auto cells = [](float metres) { return cvRound(std::clamp(metres / cellSize, -1e6F, 1e6F)); };
    return {cells(point.x) + m_covers.cols / 2, cells(point.y)};
}

GroundPoint GroundGrid::centreOf(Cell cell) const
{
    return GroundPoint(cell - Cell(m_covers.cols / 2, 0)) * cellSize;
}

Place GroundGrid::place(Cell cell) const
{
    if (!contains(cell))
        return {};
    const auto cover = static_cast<Cover>(m_covers(cell));
    if (m_regions(cell) == noRegion)
        return {cover};
    const auto region = static_cast<RegionId>(m_regions(cell));
    return {cover, region, m_ratings[indexOf(region)].classId, m_ratings[indexOf(region)].level};
}

bool GroundGrid::needsStandOff(Cell cell) const
{
    return contains(cell) && m_regions(cell) != noRegion &&
           getsStandOff(m_ratings[static_cast<std::size_t>(m_regions(cell))]);
}

} // namespace beliefnet
