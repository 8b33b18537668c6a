// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/costs.h"

#include "model/route/footing.h"

#include <opencv2/imgproc.hpp>

namespace beliefnet {
namespace {

constexpr float forbidden = std::numeric_limits<float>::infinity();
constexpr float offTrackRisk = 0.6F;
constexpr float hazardRisk = 4;
constexpr float unseenRisk = 1;
/// Of the worst risk under the vehicle and the mean risk around it, beside that under its wheels.
constexpr float straddledShare = 0.5F;
constexpr float nearbyShare = 0.7F;
constexpr float nearbyMetres = 1.2F;

/// Even the fastest route minds risk a little, so that it is the safer of two equally quick ways.
float riskWeight(Caution caution)
{
    const float share = std::clamp(caution.value, fastest.value, safest.value);
    return 0.1F + 3.9F * share * share;
}

float riskOf(const RegionRating& rating)
{
    const float level = static_cast<float>(rating.level.value_or(impassableLevel).value()) + rating.doubt;
    return level * level / 16 + (rating.isTrack ? 0 : offTrackRisk);
}

float paceOf(const GroundGrid& grid, const RegionRating& rating)
{
    const float speed = grid.speedAt(rating.level.value_or(impassableLevel));
    return speed > 0 ? grid.vehicle().topSpeed / speed : forbidden;
}

cv::Size windowOf(float metresAcross, float metresAlong)
{
    const auto cells = [](float metres) { return cvRound(metres / GroundGrid::cellSize) | 1; };
    return {cells(metresAcross), cells(metresAlong)};
}

/// As in `placesUnderWheels`, a tyre on the very edge of forbidden ground is not yet on it. That costs extra, so it
/// happens only where a track is barely wide enough.
void allowGrazing(cv::Mat1f& wheelCosts, float extraCost)
{
    cv::Mat1f beside;
    cv::erode(wheelCosts, beside, cv::Mat1b(1, 3, 1), {-1, -1}, 1, cv::BORDER_REPLICATE);
    cv::add(beside, extraCost, wheelCosts, wheelCosts > std::numeric_limits<float>::max());
}

} // namespace

bool isFitForPassing(const RegionRating& rating)
{
    constexpr Level fair{2};
    return rating.isTrack || (rating.level && *rating.level <= fair);
}

CostMaps costMapsOf(const GroundGrid& grid, const DrivingRules& rules)
{
    const float weight = rules.mindsLevels ? riskWeight(rules.caution) : 0;
    std::vector<float> regionRisks;
    std::vector<float> regionCosts;
    for (const RegionRating& rating : grid.ratings()) {
        regionRisks.push_back(riskOf(rating));
        const float cost = rules.mindsLevels ? paceOf(grid, rating) + weight * regionRisks.back() : 1;
        regionCosts.push_back(rating.level > rules.ceiling ? forbidden : cost);
    }

    CostMaps maps{cv::Mat1f(grid.size(), forbidden), {}};
    cv::Mat1f risk(grid.size());
    for (int row = 0; row < risk.rows; ++row) {
        const bool isTrackOnly = rules.trackOnlyFromRow && row >= *rules.trackOnlyFromRow;
        for (int column = 0; column < risk.cols; ++column) {
            const auto cover = static_cast<Cover>(grid.covers()(row, column));
            if (cover == Cover::Drivable) {
                const auto region = static_cast<std::size_t>(grid.regions()(row, column));
                risk(row, column) = regionRisks[region];
                if (!isTrackOnly || isFitForPassing(grid.ratings()[region]))
                    maps.wheel(row, column) = regionCosts[region];
            } else if (cover == Cover::AssumedClear) {
                risk(row, column) = 0;
                maps.wheel(row, column) = 1;
            } else {
                risk(row, column) = cover == Cover::Unseen ? unseenRisk : hazardRisk;
            }
        }
    }

    allowGrazing(maps.wheel, worthOfProgress(grid, rules.caution) / 3);

    const Vehicle& vehicle = grid.vehicle();
    const float width = vehicle.width.value;
    cv::Mat1f straddled;
    cv::dilate(risk, straddled, cv::Mat1b(windowOf(width + 2 * GroundGrid::cellSize, GroundGrid::cellSize), 1));
    cv::Mat1f nearby;
    cv::blur(risk, nearby, windowOf(width, GroundGrid::cellSize));
    cv::blur(nearby, nearby, windowOf(2 * nearbyMetres, nearbyMetres));
    cv::addWeighted(straddled, weight * straddledShare, nearby, weight * nearbyShare, 0, maps.body);
    maps.body.setTo(forbidden, grid.clearance() < neededClearance(vehicle));
    if (rules.keepsStandOff)
        maps.body.setTo(forbidden, grid.standOffClearance() < neededStandOff(vehicle));
    return maps;
}

float worthOfProgress(const GroundGrid& grid, Caution caution)
{
    const RegionRating hardest{.level = Level(6), .doubt = 1};
    return 1.1F * (paceOf(grid, hardest) + riskWeight(caution) * riskOf(hardest) * (1 + straddledShare + nearbyShare));
}

float steeringCost(Caution caution)
{
    return 0.06F * (1 + riskWeight(caution) / 2);
}

} // namespace beliefnet
