// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/label_index.h"

#include <utility>

namespace beliefnet::refined {

void LabelIndex::add(std::span<const Sighting> sightings)
{
    const auto label = static_cast<std::uint32_t>(m_starts.size() - 1);
    for (const Sighting& sighting : sightings) {
        const std::size_t input = indexOf(sighting.input);
        if (input >= m_byInput.size())
            m_byInput.resize(input + 1);
        m_byInput[input].labels.push_back({label, sighting.strength});
        m_strengths.push_back({sighting.input, sighting.strength});
    }
    m_starts.push_back(m_strengths.size());
}

double LabelIndex::strength(std::size_t label, InputId input) const
{
    const auto inputs = inputsOf(label);
    const auto found = std::ranges::find(inputs, input, &InputStrength::input);
    return found == inputs.end() ? 0 : found->strength;
}

std::span<const LabelIndex::LabelStrength> LabelIndex::reachedBy(const Link& link)
{
    auto& [labels, isSorted] = m_byInput[indexOf(link.input)];
    if (!std::exchange(isSorted, true))
        std::ranges::stable_sort(labels, std::greater{}, &LabelStrength::strength);
    return {labels.begin(),
            std::ranges::lower_bound(labels, link.threshold(), std::greater{}, &LabelStrength::strength)};
}

} // namespace beliefnet::refined
