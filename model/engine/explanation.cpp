// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/explanation.h"

#include <cmath>

namespace beliefnet {

double ExplanationNode::others(std::size_t shown) const
{
    double sum = 0;
    for (std::size_t index = shown; index < terms.size(); ++index)
        sum += terms[index].contribution;
    return sum;
}

std::vector<NodeIndex> Explanation::criticalPath() const
{
    std::vector<NodeIndex> path{outputIndex()};
    while (!nodes[path.back()].terms.empty())
        path.push_back(nodes[path.back()].terms.front().source);
    std::ranges::reverse(path);
    return path;
}

void finishExplanation(Explanation& explanation)
{
    auto& nodes = explanation.nodes;
    for (ExplanationNode& node : nodes) {
        // Ties go by source, which needs no buffer as a stable sort would.
        std::ranges::sort(node.terms, {}, [&](const Term& term) {
            return std::tuple(nodes[term.source].kind != NodeKind::Clamp, -std::abs(term.contribution), term.source);
        });
        if (node.observation && node.observation->neighbour)
            node.regions.push_back(node.observation->neighbour->region);
        for (const BeliefPart& part : node.parts) {
            if (part.input)
                node.regions.insert(node.regions.end(), nodes[*part.input].regions.begin(),
                                    nodes[*part.input].regions.end());
        }
    }
}

ShownTerms topTerms(const Explanation& explanation, std::size_t n, const ShownTerms& extra)
{
    ShownTerms shown;
    std::vector<NodeIndex> pending{explanation.outputIndex()};
    while (!pending.empty()) {
        const NodeIndex index = pending.back();
        pending.pop_back();
        const std::vector<Term>& terms = explanation.nodes[index].terms;
        const auto more = extra.find(index);
        const std::size_t count = std::min(terms.size(), n + (more == extra.end() ? 0 : more->second));
        if (!shown.emplace(index, count).second)
            continue;
        for (std::size_t rank = 0; rank < count; ++rank)
            pending.push_back(terms[rank].source);
    }
    return shown;
}

} // namespace beliefnet
