// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/measurements.h"

namespace beliefnet {
namespace {

struct Sums {
    float samples = 0;
    float grey = 0;
    float greyStep = 0;
    float offset = 0;
    std::vector<float> runWidths;
};

float greyAt(const cv::Mat4b& picture, Pixel pixel)
{
    const cv::Vec4b& colour = picture(std::min(pixel.y, picture.rows - 1), std::min(pixel.x, picture.cols - 1));
    return static_cast<float>(29 * colour[0] + 150 * colour[1] + 77 * colour[2]) / (256 * 255);
}

} // namespace

std::vector<Measurements> measureRegions(const Frame& frame, const Segmentation& segmentation, const Ground& ground,
                                         const std::vector<Footprints>& footprints)
{
    const int step = std::max(1, frame.picture.cols / 170);
    const int reach = std::max(1, step / 3);
    std::vector<Sums> sums(segmentation.regions.size());
    const auto sample = [&](Sums& sum, Pixel pixel) {
        const float grey = greyAt(frame.picture, pixel);
        sum.samples += 1;
        sum.grey += grey;
        sum.greyStep += std::abs(greyAt(frame.picture, pixel + Pixel(reach, 0)) - grey);
        sum.offset += ground.position(pixel).x();
    };
    for (int y = 0; y < frame.picture.rows; y += step) {
        int x = 0;
        for (const Run& run : segmentation.image.row(y)) {
            sums[run.owner].runWidths.push_back(ground.extent(y, run.begin, run.end).sizes().x());
            for (; x < run.end; x += step)
                sample(sums[run.owner], {x, y});
        }
    }

    std::vector<Measurements> result(sums.size());
    for (std::size_t index = 0; index < sums.size(); ++index) {
        Sums& sum = sums[index];
        if (sum.samples == 0)
            sample(sum, segmentation.regions[index].anchor);
        std::ranges::sort(sum.runWidths);
        result[index][Measure::Width] = sum.runWidths.empty() ? 0 : sum.runWidths[sum.runWidths.size() / 2];
        result[index][Measure::Range] = footprints[index].standing.bounds.min().z();
        result[index][Measure::Offset] = std::abs(sum.offset) / sum.samples;
        result[index][Measure::Brightness] = sum.grey / sum.samples;
        result[index][Measure::Texture] = sum.greyStep / (sum.grey + 0.05F * sum.samples);
    }
    return result;
}

} // namespace beliefnet
