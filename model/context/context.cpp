// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/context/context.h"

namespace beliefnet {

void sortNearestFirst(std::vector<Neighbour>& neighbours)
{
    std::ranges::stable_sort(neighbours, {}, [](const Neighbour& neighbour) {
        return std::pair(neighbour.gap.value, -neighbour.sharedBorder);
    });
}

const ClassGap* Context::nearest(ClassId classId, const Ontology& ontology) const
{
    const ClassGap* best = nullptr;
    for (const ClassGap& candidate : classGaps) {
        if (ontology.isA(candidate.classId, classId) && (!best || candidate.gap < best->gap))
            best = &candidate;
    }
    return best;
}

} // namespace beliefnet
