// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/measurements.h"

namespace beliefnet {
namespace {

float medianOf(std::vector<float>& values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// A distance that is `pixels` long in a picture 1024 pixels wide.
int scaledTo(const cv::Mat4b& picture, int pixels)
{
    return std::max(1, (pixels * picture.cols + 512) / 1024);
}

/// What a sample of one region's pixels shows.
class PixelSample
{
public:
    PixelSample(const cv::Mat4b& picture, const Ground& ground)
        : m_picture(picture), m_ground(ground), m_fineReach(scaledTo(picture, 2)),
          m_coarseReach(std::max(m_fineReach + 1, scaledTo(picture, 8)))
    {
    }

    std::size_t size() const { return m_ranges.size(); }

    void add(int x, int y)
    {
        const int grey = greyAt(x, y);
        const auto step = [&](int right, int down) {
            return std::abs(greyAt(std::min(x + right, m_picture.cols - 1), std::min(y + down, m_picture.rows - 1)) -
                            grey);
        };
        m_grey += grey;
        m_fine += step(m_fineReach, 0) + step(0, m_fineReach);
        m_across += step(m_coarseReach, 0);
        m_down += step(0, m_coarseReach);
        const Position position = m_ground.position({x, y});
        m_offsets.push_back(std::abs(position.x()));
        m_ranges.push_back(position.z());
    }

    /// The small constants keep the ratios steady on dark or featureless ground.
    void measure(Measurements& result)
    {
        const auto count = static_cast<float>(size());
        const auto mean = [&](std::int64_t sum) { return static_cast<float>(sum) / (4 * count); };
        const float coarse = mean(m_across + m_down) / 2;
        result[Measure::Brightness] = mean(m_grey);
        result[Measure::Roughness] = coarse / (mean(m_grey) + 10);
        result[Measure::Grain] = (mean(m_fine) / 2 + 0.1F) / (coarse + 0.1F);
        result[Measure::Streaks] = (mean(m_across) + 0.1F) / (mean(m_down) + 0.1F);
        result[Measure::Offset] = medianOf(m_offsets);
        result[Measure::Range] = medianOf(m_ranges);
        result[Measure::Ahead] =
            static_cast<float>(std::ranges::count_if(m_offsets, [](float offset) { return offset < 1; })) / count;
    }

private:
    /// Four times the grey, to stay in whole numbers.
    int greyAt(int x, int y) const
    {
        const cv::Vec4b& colour = m_picture(y, x);
        return colour[0] + 2 * colour[1] + colour[2];
    }

    const cv::Mat4b& m_picture;
    const Ground& m_ground;
    int m_fineReach;
    int m_coarseReach;
    std::int64_t m_grey = 0;
    std::int64_t m_fine = 0;
    std::int64_t m_across = 0;
    std::int64_t m_down = 0;
    std::vector<float> m_offsets;
    std::vector<float> m_ranges;
};

/// Samples a grid, and every pixel of a region that the grid all but misses.
std::vector<PixelSample> samplePixels(const cv::Mat4b& picture, const Segmentation& segmentation, const Ground& ground)
{
    const int step = scaledTo(picture, 6);
    const int margin = step * 3 / 2;
    std::vector samples(segmentation.regions.size(), PixelSample(picture, ground));
    for (int y = margin; y < picture.rows - margin; y += step) {
        int x = margin;
        for (const Run& run : segmentation.image.row(y)) {
            for (; x < std::min(run.end, picture.cols - margin); x += step)
                samples[run.owner].add(x, y);
        }
    }
    std::vector<char> isMissed;
    for (const PixelSample& sample : samples)
        isMissed.push_back(sample.size() < 2 ? 1 : 0);
    for (int y = 0; y < picture.rows; ++y) {
        for (const Run& run : segmentation.image.row(y)) {
            for (int x = run.begin; isMissed[run.owner] && x < run.end; ++x)
                samples[run.owner].add(x, y);
        }
    }
    return samples;
}

/// A region's rows and columns, counted from its bounding box's corner. Being connected, it has pixels in each.
struct Silhouette {
    std::vector<float> rowWidths;
    std::vector<int> tops;
    std::vector<int> feet;
    /// Those whose eight neighbours are all in the region.
    int innerPixels = 0;
};

void countInnerPixels(const RunImage& image, int y, std::vector<Silhouette>& silhouettes)
{
    std::array runs{image.row(y - 1).data(), image.row(y).data(), image.row(y + 1).data()};
    for (int begin = 0; begin < image.width;) {
        const int end = std::min({runs[0]->end, runs[1]->end, runs[2]->end});
        if (runs[0]->owner == runs[1]->owner && runs[1]->owner == runs[2]->owner)
            silhouettes[runs[1]->owner].innerPixels += std::max(0, end - begin - 2);
        for (const Run*& run : runs)
            run += run->end == end ? 1 : 0;
        begin = end;
    }
}

std::vector<Silhouette> findSilhouettes(const Segmentation& segmentation, const Ground& ground)
{
    const RunImage& image = segmentation.image;
    std::vector<Silhouette> silhouettes;
    for (const Region& region : segmentation.regions) {
        silhouettes.push_back({std::vector<float>(region.bounds.height),
                               std::vector(region.bounds.width, image.height()), std::vector(region.bounds.width, 0)});
    }
    const auto addEdge = [&](std::uint32_t owner, int y, int begin, int end) {
        Silhouette& silhouette = silhouettes[owner];
        const int left = segmentation.regions[owner].bounds.x;
        for (int column = begin - left; column < end - left; ++column) {
            silhouette.tops[column] = std::min(silhouette.tops[column], y);
            silhouette.feet[column] = y;
        }
    };
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0) {
            image.forEachSeamAbove(y, [&](std::uint32_t upper, std::uint32_t lower, int begin, int end) {
                addEdge(upper, y - 1, begin, end);
                addEdge(lower, y, begin, end);
            });
        }
        const bool isOuterRow = y == 0 || y == image.height() - 1;
        if (!isOuterRow)
            countInnerPixels(image, y, silhouettes);
        for (const Run& run : image.row(y)) {
            if (isOuterRow)
                addEdge(run.owner, y, run.begin, run.end);
            const float range = ground.position({(run.begin + run.end) / 2, y}).z();
            silhouettes[run.owner].rowWidths[y - segmentation.regions[run.owner].bounds.y] +=
                static_cast<float>(run.length()) * range / ground.camera().fx;
        }
    }
    return silhouettes;
}

void measureShape(const Region& region, Silhouette& silhouette, const Ground& ground, Measurements& result)
{
    const Camera& camera = ground.camera();
    std::vector<float> heights(silhouette.feet.size());
    for (int column = 0; column < region.bounds.width; ++column) {
        const int foot = silhouette.feet[column];
        heights[column] = static_cast<float>(foot - silhouette.tops[column]) *
                          ground.position({region.bounds.x + column, foot}).z() / camera.fy;
    }
    const auto pixels = static_cast<float>(region.pixels);
    result[Measure::Rise] = (camera.horizonRow - static_cast<float>(region.bounds.y)) / camera.fy;
    result[Measure::Thickness] = medianOf(heights);
    result[Measure::Fill] = pixels / static_cast<float>(region.bounds.area());
    result[Measure::Raggedness] = static_cast<float>(region.pixels - silhouette.innerPixels) / std::sqrt(pixels);
    result[Measure::Width] = medianOf(silhouette.rowWidths);
}

} // namespace

std::vector<Measurements> measureRegions(const Frame& frame, const Segmentation& segmentation, const Ground& ground)
{
    auto samples = samplePixels(frame.picture, segmentation, ground);
    auto silhouettes = findSilhouettes(segmentation, ground);
    std::vector<Measurements> result(segmentation.regions.size());
    for (std::size_t index = 0; index < result.size(); ++index) {
        const Region& region = segmentation.regions[index];
        samples[index].measure(result[index]);
        measureShape(region, silhouettes[index], ground, result[index]);
        result[index][Measure::Size] = static_cast<float>(region.pixels) / static_cast<float>(frame.picture.total());
    }
    return result;
}

} // namespace beliefnet
