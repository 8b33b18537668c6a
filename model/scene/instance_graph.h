// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/scene.h"

namespace beliefnet {

/// A frame's regions with their present classes and its tags (paper 3.2). It refers to its arguments, and works out
/// the edges on demand.
class InstanceGraph
{
public:
    /// `classes` is by region index.
    InstanceGraph(const Scene& scene, const std::vector<ClassId>& classes, const Tags& tags, const Ontology& ontology);

    /// The nearest distance between the two, or `limit` if that is smaller. Upright things count by their foot.
    Metres gap(RegionId one, RegionId other, Metres limit = {std::numeric_limits<float>::infinity()}) const;
    Relation relation(RegionId target, RegionId neighbour) const;

    /// The target's part of the graph. Background, unlabelled patches and specks that cannot move are not neighbours.
    Context context(RegionId target, Metres tau) const;

private:
    const Footprint& footprint(RegionId id) const;
    bool canBeNeighbour(RegionId id) const;
    float sharedBorder(RegionId target, RegionId neighbour) const;

    const Scene& m_scene;
    const std::vector<ClassId>& m_classes;
    const Tags& m_tags;
    const Ontology& m_ontology;
};

} // namespace beliefnet
