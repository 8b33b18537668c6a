// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/route/inspector.h"

namespace beliefnet::test {
namespace {

std::vector<cv::Point2d> everyFewCentimetres(const std::vector<cv::Point2f>& line)
{
    std::vector<cv::Point2d> points;
    for (std::size_t index = 1; index < line.size(); ++index) {
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F})
            points.emplace_back(line[index - 1] * (1 - share) + line[index] * share);
    }
    return points;
}

/// Calls `visit(row, first column, last column)` for what a disc on the line sweeps, several times for each row of
/// pixels. The columns may be outside the picture.
template <typename Visit>
void sweepRows(const Inspector& inspector, const std::vector<cv::Point2f>& line, double radius, const Visit& visit)
{
    constexpr int cutsPerRow = 4;
    const Camera& camera = inspector.camera;
    const auto points = everyFewCentimetres(line);
    for (int cut = 0; cut < inspector.segmentation.size().height * cutsPerRow; ++cut) {
        const double belowHorizon = (cut + 0.5) / cutsPerRow - camera.horizonRow;
        if (belowHorizon <= 0)
            continue;
        const double ahead = camera.fy * camera.height.value / belowHorizon;
        double left = std::numeric_limits<double>::max();
        double right = std::numeric_limits<double>::lowest();
        // Planned routes only go forward.
        for (auto point = std::ranges::lower_bound(points, ahead - radius, {}, &cv::Point2d::y);
             point != points.end() && point->y < ahead + radius; ++point) {
            const double halfChord = std::sqrt(std::max(0.0, radius * radius - std::pow(point->y - ahead, 2)));
            left = std::min(left, point->x - halfChord);
            right = std::max(right, point->x + halfChord);
        }
        if (left <= right)
            visit(cut / cutsPerRow, cvFloor(camera.cx + left * camera.fx / ahead),
                  cvFloor(camera.cx + right * camera.fx / ahead));
    }
}

/// The first swept pixel for which `isSought(region index, row)` holds.
template <typename Test>
std::optional<Pixel> findSwept(const Inspector& inspector, const std::vector<cv::Point2f>& line, double radius,
                               const Test& isSought)
{
    std::optional<Pixel> found;
    sweepRows(inspector, line, radius, [&](int row, int first, int last) {
        for (const Run& run : inspector.segmentation.image.row(row)) {
            if (!found && run.begin <= last && first < run.end && isSought(run.owner, row))
                found = Pixel(std::max(first, run.begin), row);
        }
    });
    return found;
}

} // namespace

QString Inspector::brokenPromise(const std::vector<cv::Point2f>& line, double width, double standOff) const
{
    if (!std::ranges::is_sorted(line, {}, &cv::Point2f::y))
        return "goes backwards";
    bool leavesPicture = false;
    sweepRows(*this, line, width / 2,
              [&](int, int first, int last) { leavesPicture |= first < 0 || last >= segmentation.size().width; });
    if (leavesPicture)
        return "leaves the picture";

    const auto counts = [&](std::uint32_t region, int row) {
        return !verdicts[region].isExcusedBelowBonnet || static_cast<float>(row) < camera.bonnetRow;
    };
    if (const auto pixel = findSwept(*this, line, width / 2, [&](std::uint32_t region, int row) {
            return verdicts[region].isForbidden && counts(region, row);
        }))
        return QString("drives over %1,%2").arg(pixel->x).arg(pixel->y);
    if (const auto pixel = findSwept(*this, line, width / 2 + standOff, [&](std::uint32_t region, int row) {
            return verdicts[region].needsStandOff && counts(region, row);
        }))
        return QString("is too close to %1,%2").arg(pixel->x).arg(pixel->y);
    return {};
}

bool Inspector::reaches(const std::vector<cv::Point2f>& line, double radius, RegionId region) const
{
    return findSwept(*this, line, radius, [&](std::uint32_t owner, int) { return owner == indexOf(region); })
        .has_value();
}

double tightestTurn(const std::vector<cv::Point2f>& line)
{
    double tightest = std::numeric_limits<double>::infinity();
    for (std::size_t index = 2; index < line.size(); ++index) {
        const cv::Point2d first = line[index - 1] - line[index - 2];
        const cv::Point2d second = line[index] - line[index - 1];
        if (const double area = std::abs(first.cross(second)); area > 0)
            tightest = std::min(tightest, cv::norm(first) * cv::norm(second) * cv::norm(first + second) / (2 * area));
    }
    return tightest;
}

} // namespace beliefnet::test
