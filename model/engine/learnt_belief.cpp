// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/learnt_belief.h"

#include <cmath>
#include <utility>

namespace beliefnet {

std::string beliefKey(ClassId scope, std::span<const Predicate> parts, const Ontology& ontology)
{
    std::vector<std::string> partKeys;
    for (const Predicate& part : parts)
        partKeys.push_back(predicateKey(part, ontology));
    std::ranges::sort(partKeys);
    std::string key = ontology.name(scope);
    const char* separator = ": ";
    for (const std::string& partKey : partKeys)
        key.append(std::exchange(separator, " & ")).append(partKey);
    return key;
}

void sortStrongestFirst(std::vector<LearntBelief>& beliefs)
{
    std::ranges::sort(beliefs, {}, [](const LearntBelief& belief) {
        return std::pair(-std::abs(belief.strength), std::string_view(belief.key));
    });
}

} // namespace beliefnet
