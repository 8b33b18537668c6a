// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/footprint.h"
#include "model/scene/reshaping.h"

namespace beliefnet {

/// All that is measured of a frame, without its pixels. No label, tag or setting changes it.
struct Scene {
    Segmentation segmentation;
    /// With this frame's horizon.
    Camera camera;
    /// By region index.
    std::vector<Footprints> footprints;
    std::vector<Measurements> measurements;
    /// How many reshapings no longer fit the mask, and were left out.
    int unfitReshapings = 0;
};

/// Empty if the mask has more than `maximumRegions` regions.
std::optional<Scene> measureScene(const Frame& frame, const Ontology& ontology,
                                  std::span<const Reshaping> reshapings = {});

} // namespace beliefnet
