// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/footprint.h"

namespace beliefnet {

/// All that is measured of a frame, without its pixels. No label, tag or setting changes it.
struct Scene {
    Segmentation segmentation;
    /// With this frame's horizon.
    Camera camera;
    /// By region index.
    std::vector<Footprints> footprints;
    std::vector<Measurements> measurements;
};

/// Empty if the mask has more than `maximumRegions` regions.
std::optional<Scene> measureScene(const Frame& frame, const Ontology& ontology);

} // namespace beliefnet
