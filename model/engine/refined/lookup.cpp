// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/lookup.h"

namespace beliefnet::refined {
namespace {

std::vector<LayerLookup::ChainGroup> groupChains(const Layer& layer)
{
    std::map<InputId, std::vector<LayerLookup::ChainGroup::Member>> byInput;
    for (const Chain& chain : layer.chains) {
        const Link rarest = std::ranges::min(chain.links, {}, [&](const Link& link) { return layer.commonness(link); });
        byInput[rarest.input].push_back({rarest.threshold(), &chain});
    }
    std::vector<LayerLookup::ChainGroup> groups;
    for (auto& [input, members] : byInput) {
        std::ranges::stable_sort(members, {}, &LayerLookup::ChainGroup::Member::threshold);
        groups.push_back({input, std::move(members)});
    }
    return groups;
}

LayerLookup arrange(const Layer& layer, std::span<const double> ridges)
{
    LayerLookup arranged{.layer = &layer, .chainGroups = groupChains(layer)};
    arranged.inputs.resize(std::min(ridges.size(), layer.exposures.size()));
    for (std::size_t input = 0; input < arranged.inputs.size(); ++input)
        arranged.inputs[input].doubt = 1 / (ridges[input] + layer.exposures[input]);
    for (const Shift& shift : layer.shifts) {
        if (shift.parts[0] == shift.parts[1] && indexOf(shift.parts[0]) < arranged.inputs.size())
            arranged.inputs[indexOf(shift.parts[0])].shift += shift.weight;
        else
            arranged.pairs.push_back({shift.parts, shift.weight});
    }
    return arranged;
}

} // namespace

Lookup::Lookup(const Network& network) : m_network(network)
{
    std::vector<double> ridges;
    for (const Predicate& predicate : network.graph.inputs()) {
        m_inputs.add(predicate, static_cast<InputId>(ridges.size()));
        ridges.push_back(beliefRidge(scaleOf(predicate)));
    }
    static const Layer unlabelled;
    m_layers.resize(network.layers.empty() ? 1 : indexOf(network.layers.rbegin()->first) + 2, {&unlabelled});
    for (const auto& [classId, layer] : network.layers)
        m_layers[indexOf(classId)] = arrange(layer, ridges);
}

} // namespace beliefnet::refined
