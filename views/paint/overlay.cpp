// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/overlay.h"

#include "views/paint/theme.h"

#include <opencv2/core.hpp>

namespace beliefnet {
namespace {

struct Tint {
    QRgb colour = 0;
    /// Out of 256. Background has none, and no outline either.
    std::uint32_t strength = 0;
    bool isHatched = false;
};

QRgb mix(QRgb under, QRgb over, std::uint32_t strength)
{
    const std::uint32_t rest = 256 - strength;
    const std::uint32_t redAndBlue = ((under & 0xFF00FFU) * rest + (over & 0xFF00FFU) * strength) & 0xFF00FF00U;
    const std::uint32_t green = ((under & 0xFF00U) * rest + (over & 0xFF00U) * strength) & 0xFF0000U;
    return 0xFF000000U | ((redAndBlue | green) >> 8U);
}

Tint tintOf(const AssessedFrame& frame, RegionId id)
{
    const auto level = frame.level(id);
    if (frame.role(id) == Role::Background)
        return {};
    if (frame.isBlind() && !level)
        return {levelColour(level).rgb(), 1};
    // Trees fill half of most pictures and are never in doubt, so they are tinted lightly.
    const std::uint32_t strength = level == impassableLevel ? 44 : 84;
    return {levelColour(level).rgb(), level == keepClearLevel ? 110 : strength, !level};
}

} // namespace

QImage brightened(const QImage& picture)
{
    cv::Mat1b curve(1, 256);
    for (int value = 0; value < curve.cols; ++value)
        curve(value) = cv::saturate_cast<uchar>(255 * std::sqrt(value / 255.0));
    QImage result = picture.copy();
    cv::Mat bytes(1, static_cast<int>(result.sizeInBytes()), CV_8U, result.bits());
    cv::LUT(bytes, curve, bytes);
    return result;
}

QImage blendOverlay(const QImage& picture, const AssessedFrame& frame)
{
    const RunImage& runs = frame.segmentation().image;
    std::vector<Tint> tints;
    for (std::size_t index = 0; index < frame.assessments.size(); ++index)
        tints.push_back(tintOf(frame, static_cast<RegionId>(index)));

    QImage result(picture.size(), QImage::Format_RGB32);
    const auto rowOf = [&](int y) { return reinterpret_cast<QRgb*>(result.scanLine(y)); };
    const auto outline = [&](std::uint32_t region, int y, int begin, int end) {
        if (tints[region].strength > 0)
            std::fill(rowOf(y) + begin, rowOf(y) + end, tints[region].colour);
    };
    for (int y = 0; y < runs.height(); ++y) {
        const auto* source = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        QRgb* const target = rowOf(y);
        for (const Run& run : runs.row(y)) {
            const Tint tint = tints[run.owner];
            for (int x = run.begin; x < run.end; ++x)
                target[x] = mix(source[x], tint.colour, tint.isHatched && (x + y) % 10 < 2 ? 230 : tint.strength);
            if (run.begin > 0)
                outline(run.owner, y, run.begin, run.begin + 1);
            if (run.end < runs.width)
                outline(run.owner, y, run.end - 1, run.end);
        }
        if (y > 0) {
            runs.forEachSeamAbove(y, [&](std::uint32_t upper, std::uint32_t lower, int begin, int end) {
                outline(upper, y - 1, begin, end);
                outline(lower, y, begin, end);
            });
        }
    }
    return result;
}

} // namespace beliefnet
