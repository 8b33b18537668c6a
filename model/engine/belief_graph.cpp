// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/belief_graph.h"

#include <iterator>

namespace beliefnet {
namespace {

std::uint64_t signatureOf(const std::vector<InputId>& parts)
{
    std::uint64_t bits = 0;
    for (const InputId part : parts)
        bits |= std::uint64_t{1} << (indexOf(part) % 64);
    return bits;
}

} // namespace

InputId BeliefGraph::addInput(const Predicate& predicate)
{
    const auto [position, isNew] = m_inputByPredicate.try_emplace(predicate, static_cast<InputId>(m_inputs.size()));
    if (isNew)
        m_inputs.push_back(predicate);
    return position->second;
}

std::optional<InputId> BeliefGraph::findInput(const Predicate& predicate) const
{
    const auto position = m_inputByPredicate.find(predicate);
    return position == m_inputByPredicate.end() ? std::nullopt : std::optional(position->second);
}

BeliefId BeliefGraph::beliefFor(std::vector<InputId> parts)
{
    std::ranges::sort(parts);
    const auto parent = largestSubset(parts);
    if (!parent)
        return addBelief(std::nullopt, std::move(parts));

    std::vector<InputId> lacking;
    std::ranges::set_difference(parts, belief(*parent).parts, std::back_inserter(lacking));
    return lacking.empty() ? *parent : addBelief(parent, std::move(lacking));
}

BeliefId BeliefGraph::addBelief(std::optional<BeliefId> parent, std::vector<InputId> joined)
{
    std::ranges::sort(joined);
    std::vector<InputId> parts;
    if (parent)
        std::ranges::merge(belief(*parent).parts, joined, std::back_inserter(parts));
    else
        parts = joined;
    m_signatures.push_back(signatureOf(parts));
    m_beliefs.push_back({std::move(parts), parent, std::move(joined)});
    return static_cast<BeliefId>(m_beliefs.size() - 1);
}

std::vector<Predicate> BeliefGraph::predicates(BeliefId id) const
{
    std::vector<Predicate> result;
    for (const InputId part : belief(id).parts)
        result.push_back(predicate(part));
    return result;
}

std::optional<BeliefId> BeliefGraph::largestSubset(const std::vector<InputId>& parts) const
{
    std::optional<BeliefId> best;
    std::size_t bestSize = 0;
    const std::uint64_t absent = ~signatureOf(parts);
    for (std::size_t index = 0; index < m_signatures.size(); ++index) {
        if ((m_signatures[index] & absent) != 0)
            continue;
        const std::vector<InputId>& candidate = m_beliefs[index].parts;
        if (candidate.size() > bestSize && candidate.size() <= parts.size() &&
            std::ranges::includes(parts, candidate)) {
            best = static_cast<BeliefId>(index);
            bestSize = candidate.size();
        }
    }
    return best;
}

} // namespace beliefnet
