// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/patches.h"

#include <array>
#include <cstring>
#include <map>
#include <utility>

namespace beliefnet {
namespace {

int endOfRun(const SourceClass* row, int begin, int width)
{
    const std::uint64_t eightAlike = row[begin] * 0x0101010101010101ULL;
    int end = begin + 1;
    while (end + 8 <= width && std::memcmp(row + end, &eightAlike, 8) == 0)
        end += 8;
    while (end < width && row[end] == row[begin])
        ++end;
    return end;
}

/// While patches are being found, a run's owner is an earlier run of the same patch, or the run itself.
std::uint32_t firstRunOfPatch(std::vector<Run>& runs, std::uint32_t index)
{
    while (runs[index].owner != index)
        index = runs[index].owner = runs[runs[index].owner].owner;
    return index;
}

/// False if they were joined already.
bool join(std::vector<Run>& runs, std::uint32_t one, std::uint32_t other)
{
    one = firstRunOfPatch(runs, one);
    other = firstRunOfPatch(runs, other);
    runs[std::max(one, other)].owner = std::min(one, other);
    return one != other;
}

} // namespace

Patches findPatches(const cv::Mat_<SourceClass>& mask, const cv::Mat1w& instances)
{
    Patches patches;
    RunImage& image = patches.image;
    std::vector<Run>& runs = image.runs;
    /// A run's source class and instance.
    using Value = std::pair<SourceClass, std::uint16_t>;
    std::vector<Value> values;
    std::map<Value, std::uint32_t> firstRunOfInstance;
    image.width = mask.cols;
    std::uint32_t upperBegin = 0;
    std::size_t joins = 0;
    // Only the patches that reach the last row may still be joined to others.
    for (int y = 0; y < mask.rows && runs.size() - joins <= maximumPatches + indexOf(mask.cols); ++y) {
        const auto upperEnd = static_cast<std::uint32_t>(runs.size());
        for (int begin = 0; begin < mask.cols; begin = runs.back().end) {
            const auto index = static_cast<std::uint32_t>(runs.size());
            runs.push_back({begin, endOfRun(mask[y], begin, mask.cols), index});
            const std::uint16_t instance = instances.empty() ? 0 : instances(y, begin);
            values.emplace_back(mask(y, begin), instance);
            if (!instances.empty()) {
                const auto isOther = [&](std::uint16_t other) { return other != instance; };
                runs.back().end = static_cast<int>(
                    std::find_if(instances[y] + begin, instances[y] + runs.back().end, isOther) - instances[y]);
            }
            if (instance != 0)
                joins += join(runs, firstRunOfInstance.try_emplace(values.back(), index).first->second, index);
            while (upperBegin < upperEnd && runs[upperBegin].end < begin)
                ++upperBegin;
            for (auto upper = upperBegin; upper < upperEnd && runs[upper].begin <= runs.back().end; ++upper) {
                if (values[upper] == values.back())
                    joins += join(runs, upper, index);
            }
        }
        upperBegin = upperEnd;
        image.rowStarts.push_back(runs.size());
    }

    // An owner is always an earlier run, so by now it holds its patch's number.
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].owner == index) {
            runs[index].owner = static_cast<std::uint32_t>(patches.sourceClasses.size());
            patches.sourceClasses.push_back(values[index].first);
        } else {
            runs[index].owner = runs[runs[index].owner].owner;
        }
    }
    return patches;
}

std::vector<std::vector<Border>> findBorders(const RunImage& image, std::size_t ownerCount)
{
    std::vector<std::vector<Border>> borders(ownerCount);
    const auto lengthen = [&](std::uint32_t owner, std::uint32_t other, int length) {
        std::vector<Border>& known = borders[owner];
        auto position = std::ranges::lower_bound(known, other, {}, &Border::other);
        if (position == known.end() || position->other != other)
            position = known.insert(position, {other, 0});
        position->length += length;
    };
    // The same few pairs meet in row after row, so their lengths are summed here until another pair needs the place.
    struct Pending {
        std::uint32_t one = 0;
        std::uint32_t other = 0;
        int length = 0;
    };
    std::array<Pending, 256> pending{};
    const auto settle = [&](const Pending& edge) {
        if (edge.length > 0) {
            lengthen(edge.one, edge.other, edge.length);
            lengthen(edge.other, edge.one, edge.length);
        }
    };
    const auto addEdge = [&](std::uint32_t one, std::uint32_t other, int begin, int end) {
        Pending& edge = pending[(one * 23 + other) % pending.size()];
        if (edge.one != one || edge.other != other)
            settle(std::exchange(edge, {one, other}));
        edge.length += end - begin;
    };
    for (int y = 0; y < image.height(); ++y) {
        const auto row = image.row(y);
        for (std::size_t index = 1; index < row.size(); ++index)
            addEdge(row[index - 1].owner, row[index].owner, 0, 1);
        if (y > 0)
            image.forEachSeamAbove(y, addEdge);
    }
    std::ranges::for_each(pending, settle);
    return borders;
}

} // namespace beliefnet
