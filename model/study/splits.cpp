// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/splits.h"

#include "model/engine/random.h"

#include <set>

namespace beliefnet::study {
namespace {

bool isInScope(Scope scope, ClassId id, const Ontology& ontology)
{
    const auto isUnder = [&](std::string_view name) {
        const auto ancestor = ontology.find(name);
        return ancestor && ontology.isA(id, *ancestor);
    };
    if (scope != Scope::Surfaces)
        return scope == Scope::Everything || isUnder("vegetation_grass");
    return ontology.role(id) != Role::Upright && !ontology.hazardFloor(id) && !isUnder("water") &&
           !isUnder("vegetation_crop");
}

template <typename GroupOf>
std::vector<std::uint64_t> groupsOf(std::span<const Example> examples, const Indices& scored, const GroupOf& groupOf)
{
    std::set<std::uint64_t> groups;
    for (const std::size_t index : scored)
        groups.insert(groupOf(examples[index]));
    return {groups.begin(), groups.end()};
}

} // namespace

Indices examplesIn(Scope scope, std::span<const Example> examples, const Ontology& ontology)
{
    Indices indices;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        if (isInScope(scope, examples[index].labelledClass, ontology))
            indices.push_back(index);
    }
    return indices;
}

bool canSplit(std::span<const Example> examples, const Indices& scored)
{
    return scored.size() >= fewestLabels &&
           groupsOf(examples, scored, [](const Example& example) { return example.place; }).size() >= foldCount;
}

std::uint64_t runLength(std::span<const Example> examples, const Indices& scored)
{
    std::uint64_t length = 25;
    const auto runOf = [&](const Example& example) { return example.place / length; };
    while (length > 1 && groupsOf(examples, scored, runOf).size() < 2 * foldCount)
        --length;
    return length;
}

std::vector<Split> makeSplits(std::span<const Example> examples, const Indices& scored, Splitting splitting,
                              std::uint32_t seed)
{
    const bool isFolded = splitting == Splitting::Folds;
    const std::uint64_t length = runLength(examples, scored);
    const auto groupOf = [&](const Example& example) { return isFolded ? example.place / length : example.frame; };

    std::vector<std::uint64_t> groups = groupsOf(examples, scored, groupOf);
    Random(seed).shuffle(groups);
    std::map<std::uint64_t, std::size_t> foldByGroup;
    for (std::size_t position = 0; position < groups.size(); ++position)
        foldByGroup[groups[position]] = position % foldCount;

    std::vector<Split> splits(isFolded ? foldCount : 1);
    for (const std::size_t index : scored) {
        const std::size_t ownFold = foldByGroup.at(groupOf(examples[index]));
        for (std::size_t fold = 0; fold < splits.size(); ++fold)
            (fold == ownFold ? splits[fold].test : splits[fold].train).push_back(index);
    }
    return splits;
}

Indices draw(Indices indices, std::size_t count, std::uint32_t seed)
{
    Random(seed).shuffle(indices);
    indices.resize(std::min(count, indices.size()));
    std::ranges::sort(indices);
    return indices;
}

} // namespace beliefnet::study
