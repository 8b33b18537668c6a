// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/carrying.h"

namespace beliefnet {

CarriedLabels carryLabels(const AssessedFrame& from, const AssessedFrame& to)
{
    const Segmentation& before = from.segmentation();
    const Segmentation& now = to.segmentation();
    if (before.size() != now.size())
        return {};
    std::map<std::pair<RegionId, RegionId>, int> overlaps;
    for (int y = 0; y < now.image.height(); ++y) {
        RunImage::forEachOverlap(
            before.image.row(y), now.image.row(y), [&](std::uint32_t old, std::uint32_t fresh, int begin, int end) {
                overlaps[{static_cast<RegionId>(old), static_cast<RegionId>(fresh)}] += end - begin;
            });
    }
    CarriedLabels carried;
    for (const auto& [pair, shared] : overlaps) {
        const auto [old, fresh] = pair;
        const auto level = from.labelled->region(old).labelLevel();
        const bool hasOwnClass = to.classId(fresh) != now.region(fresh).maskClass;
        if (level && !to.labelled->region(fresh).isAnswered() &&
            before.region(old).sourceClass == now.region(fresh).sourceClass &&
            (!hasOwnClass || to.classId(fresh) == from.classId(old)) &&
            3 * shared >= before.region(old).pixels + now.region(fresh).pixels)
            carried[fresh] = {from.classId(old), *level};
    }
    return carried;
}

std::optional<FrameIndex> frameBefore(const Dataset& dataset, FrameIndex index)
{
    if (dataset.driveOf(index).front() == index)
        return std::nullopt;
    return static_cast<FrameIndex>(indexOf(index) - 1);
}

} // namespace beliefnet
