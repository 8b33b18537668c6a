// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/scene.h"

#include "model/scene/measurements.h"

namespace beliefnet {

std::optional<Scene> measureScene(const Frame& frame, const Ontology& ontology, std::span<const Reshaping> reshapings)
{
    const Ground ground(frame, ontology);
    auto segmentation = segment(frame, ground, ontology);
    if (!segmentation)
        return std::nullopt;
    int unfit = 0;
    for (const Reshaping& reshaping : reshapings) {
        if (auto next = reshaped(*segmentation, reshaping))
            segmentation = std::move(next);
        else
            ++unfit;
    }
    auto footprints = findFootprints(*segmentation, ground);
    auto measurements = measureRegions(frame, *segmentation, ground);
    return Scene{std::move(*segmentation), ground.camera(), std::move(footprints), std::move(measurements), unfit};
}

} // namespace beliefnet
