// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/network.h"

#include "model/engine/learnt_belief.h"

#include <cmath>

namespace beliefnet::refined {

double firingOf(std::span<const Link> links, const Strengths& strengths)
{
    double weakest = 1;
    for (const Link& link : links)
        weakest = std::min(weakest, link.firing(strengths[indexOf(link.input)]));
    return weakest;
}

const Layer* Network::layer(ClassId classId) const
{
    const auto position = layers.find(classId);
    return position == layers.end() ? nullptr : &position->second;
}

std::optional<double> Network::base(ClassId classId, const Ontology& ontology) const
{
    if (const Layer* own = layer(classId); own && own->anchor)
        return own->anchor;
    const auto baseline = ontology.baseline(classId);
    return baseline ? std::optional<double>(baseline->value()) : std::nullopt;
}

Shift Network::makeShift(ClassId scope, BeliefId belief, double weight, const Ontology& ontology) const
{
    const std::vector<InputId>& parts = graph.belief(belief).parts;
    return {{parts.front(), parts.back()}, weight, belief, beliefKey(scope, graph.predicates(belief), ontology)};
}

Chain Network::makeChain(ClassId scope, BeliefId belief, std::vector<Link> links, double weight,
                         const Ontology& ontology) const
{
    // Two corrections may choose the same parts, so the key has the peaks too, in per cent.
    std::map<std::string, double> peaks;
    for (const Link& link : links)
        peaks[predicateKey(graph.predicate(link.input), ontology)] = link.peak;
    std::string key = beliefKey(scope, graph.predicates(belief), ontology) + " @";
    for (const auto& [part, peak] : peaks)
        key.append(" ").append(std::to_string(std::lround(100 * peak)));
    return {std::move(links), weight, belief, std::move(key)};
}

} // namespace beliefnet::refined
