// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/gathering.h"

#include <cmath>

namespace beliefnet {
namespace {

/// By node. Beliefs pass their share on to their inputs.
std::vector<double> sharesOfOutput(const Explanation& explanation)
{
    std::vector<double> shares(explanation.nodes.size());
    for (const Term& term : explanation.output().terms) {
        const std::vector<BeliefPart>& parts = explanation.nodes[term.source].parts;
        const auto present =
            std::ranges::count_if(parts, [](const BeliefPart& part) { return part.input.has_value(); });
        if (present == 0)
            shares[term.source] += term.contribution;
        for (const BeliefPart& part : parts) {
            if (part.input)
                shares[*part.input] += term.contribution / static_cast<double>(present);
        }
    }
    return shares;
}

bool areOfOneNeighbour(const ExplanationNode& one, const ExplanationNode& other)
{
    return one.observation && other.observation && one.observation->sharesNeighbourWith(*other.observation);
}

} // namespace

std::vector<GatheredTerm> gatherByThing(const Explanation& explanation)
{
    const auto& nodes = explanation.nodes;
    const std::vector<double> shares = sharesOfOutput(explanation);
    std::vector<GatheredTerm> things;
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        if (shares[index] == 0 && nodes[index].kind != NodeKind::Clamp)
            continue;
        const auto same = std::ranges::find_if(
            things, [&](const GatheredTerm& thing) { return areOfOneNeighbour(nodes[thing.source], nodes[index]); });
        if (same == things.end())
            things.push_back({index, shares[index]});
        else
            same->contribution += shares[index];
    }
    for (GatheredTerm& thing : things) {
        for (NodeIndex index = thing.source + 1; index < nodes.size(); ++index) {
            if (areOfOneNeighbour(nodes[thing.source], nodes[index]) &&
                (shares[index] - shares[thing.source]) * thing.contribution > 0)
                thing.source = index;
        }
    }
    std::ranges::stable_sort(things, std::greater{}, [&](const GatheredTerm& thing) {
        return std::pair(nodes[thing.source].kind == NodeKind::Clamp, std::abs(thing.contribution));
    });
    return things;
}

} // namespace beliefnet
