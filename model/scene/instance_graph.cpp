// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/scene/instance_graph.h"

namespace beliefnet {

InstanceGraph::InstanceGraph(const Scene& scene, const std::vector<ClassId>& classes, const Tags& tags,
                             const Ontology& ontology)
    : m_scene(scene), m_classes(classes), m_tags(tags), m_ontology(ontology)
{
}

Metres InstanceGraph::gap(RegionId one, RegionId other, Metres limit) const
{
    return gapBetween(footprint(one), footprint(other), limit);
}

Relation InstanceGraph::relation(RegionId target, RegionId neighbour) const
{
    const Pixel offset = m_scene.segmentation.region(neighbour).anchor - m_scene.segmentation.region(target).anchor;
    if (offset.y < 0)
        return offset.x < 0 ? Relation::HighLeft : Relation::HighRight;
    return offset.x < 0 ? Relation::LowLeft : Relation::LowRight;
}

Context InstanceGraph::context(RegionId target, Metres tau) const
{
    Context result{.target = m_classes[indexOf(target)],
                   .tau = tau,
                   .tags = m_tags,
                   .measurements = m_scene.measurements[indexOf(target)]};
    if (m_ontology.role(result.target) == Role::Background)
        return result;

    for (std::size_t index = 0; index < m_classes.size(); ++index) {
        const auto other = static_cast<RegionId>(index);
        const ClassId classId = m_classes[index];
        if (other == target || m_ontology.role(classId) == Role::Background)
            continue;
        auto nearest = std::ranges::find(result.classGaps, classId, &ClassGap::classId);
        if (nearest == result.classGaps.end())
            nearest = result.classGaps.insert(nearest, {classId, {std::numeric_limits<float>::infinity()}, other});

        const bool mayCount = canBeNeighbour(other);
        const Metres distance = gap(target, other, mayCount ? std::max(tau, nearest->gap) : nearest->gap);
        if (distance < nearest->gap)
            *nearest = {classId, distance, other, relation(target, other)};
        if (mayCount && distance < tau)
            result.neighbours.push_back(
                {other, classId, relation(target, other), distance, sharedBorder(target, other)});
    }
    sortNearestFirst(result.neighbours);
    return result;
}

const Footprint& InstanceGraph::footprint(RegionId id) const
{
    const Role role = m_ontology.role(m_classes[indexOf(id)]);
    const Footprints& both = m_scene.footprints[indexOf(id)];
    return role == Role::Upright || role == Role::Mobile ? both.standing : both.lying;
}

bool InstanceGraph::canBeNeighbour(RegionId id) const
{
    const ClassId classId = m_classes[indexOf(id)];
    return classId != unlabelledClass &&
           (!m_scene.segmentation.region(id).isSpeck || m_ontology.role(classId) == Role::Mobile);
}

float InstanceGraph::sharedBorder(RegionId target, RegionId neighbour) const
{
    int shared = 0;
    int all = 0;
    for (const Border& border : m_scene.segmentation.region(target).borders) {
        all += border.length;
        shared += border.other == indexOf(neighbour) ? border.length : 0;
    }
    return shared == 0 ? 0 : static_cast<float>(shared) / static_cast<float>(all);
}

} // namespace beliefnet
