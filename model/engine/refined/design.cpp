// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/design.h"

#include <numeric>

namespace beliefnet::refined {
namespace {

/// Numbers what a column may be about: the bias, then the inputs, then a square of trait pairs.
class Features
{
public:
    Features(const BeliefGraph& graph, bool hasPairs)
        : m_inputCount(graph.inputs().size()), m_hasPairs(hasPairs), m_traitOfInput(m_inputCount)
    {
        for (const Trait& trait : allTraits()) {
            if (const auto input = graph.findInput(TraitPredicate{&trait})) {
                m_inputOfTrait[indexOf(trait)] = *input;
                m_traitOfInput[indexOf(*input)] = indexOf(trait);
            }
        }
    }

    std::size_t firstPair() const { return 1 + m_inputCount; }
    std::size_t size() const { return firstPair() + (m_hasPairs ? traitCount * traitCount : 0); }

    /// Calls `visit(feature, value)`.
    template <typename Visit>
    void forEachCell(const Row& row, const Visit& visit) const
    {
        visit(0, 1.0F);
        for (const ActiveInput& input : row.inputs)
            visit(1 + indexOf(input.id), input.strength);
        for (std::size_t one = 0; m_hasPairs && one < row.traitInputs; ++one) {
            const std::size_t first = firstPair() + traitCount * m_traitOfInput[indexOf(row.inputs[one].id)];
            for (std::size_t other = 0; other < one; ++other)
                visit(first + m_traitOfInput[indexOf(row.inputs[other].id)],
                      std::min(row.inputs[one].strength, row.inputs[other].strength));
        }
    }

    std::vector<InputId> parts(std::size_t feature) const
    {
        if (feature == 0)
            return {};
        if (feature < firstPair())
            return {static_cast<InputId>(feature - 1)};
        const std::size_t pair = feature - firstPair();
        return {m_inputOfTrait[pair / traitCount], m_inputOfTrait[pair % traitCount]};
    }

private:
    std::size_t m_inputCount;
    bool m_hasPairs;
    std::vector<std::size_t> m_traitOfInput;
    std::array<InputId, traitCount> m_inputOfTrait{};
};

/// Of the lineage, from the top down.
std::vector<std::string_view> layerNames(ClassId target, const Ontology& ontology)
{
    std::vector<std::string_view> names;
    for (const ClassId layer : lineageOf(target, ontology))
        names.insert(names.begin(), ontology.name(layer));
    return names;
}

} // namespace

std::vector<Row> encodeSamples(std::span<const Sample> samples, const Ontology& ontology, BeliefGraph& graph)
{
    std::vector<Predicate> asMet;
    InputIndex index;
    std::map<ClassId, std::vector<Row>> byTarget;
    for (const Sample& sample : samples) {
        const std::vector<Sighting> sightings = sight(sample.context, ontology);
        Row& row = byTarget[sample.context.target].emplace_back(sample.context.target, sample.level);
        row.inputs.reserve(sightings.size());
        for (const Sighting& sighting : sightings) {
            const InputId input = std::min(index.find(sighting), static_cast<InputId>(asMet.size()));
            if (indexOf(input) == asMet.size())
                index.add(asMet.emplace_back(sighting.predicate()), input);
            row.inputs.push_back({input, static_cast<float>(sighting.strength)});
            row.traitInputs += sighting.isTrait() ? 1 : 0;
        }
    }

    std::multimap<std::string, std::size_t> byKey;
    for (const Predicate& predicate : asMet)
        byKey.emplace(predicateKey(predicate, ontology), byKey.size());
    std::vector<InputId> renumbered(byKey.size());
    for (const auto& [key, position] : byKey)
        renumbered[position] = graph.addInput(asMet[position]);

    std::map<std::vector<std::string_view>, ClassId> byLineage;
    for (const auto& [target, ofTarget] : byTarget)
        byLineage.emplace(layerNames(target, ontology), target);
    std::vector<Row> rows;
    rows.reserve(samples.size());
    for (const auto& [names, target] : byLineage) {
        for (Row& row : byTarget[target]) {
            for (ActiveInput& input : row.inputs)
                input.id = renumbered[indexOf(input.id)];
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

Design::Design(std::span<const Row> rows, const BeliefGraph& graph, const Ontology& ontology)
{
    const Features features(graph, !rows.empty() && familyOf(rows.front().target, ontology) == Family::Ground);
    std::vector<std::size_t> ends(features.size() + 1);
    for (const Row& row : rows)
        features.forEachCell(row, [&](std::size_t feature, float) { ++ends[feature + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    m_cells.resize(ends.back());

    /// Where the layer's cells of each feature lie.
    struct Stretches {
        ClassId layer{};
        std::vector<std::size_t> begins;
        std::vector<std::size_t> ends;
    };
    std::map<std::string_view, Stretches> byName;
    for (std::uint32_t index = 0; index < rows.size();) {
        const ClassId target = rows[index].target;
        const std::vector<std::size_t> begins = ends;
        for (; index < rows.size() && rows[index].target == target; ++index)
            features.forEachCell(rows[index],
                                 [&](std::size_t feature, float value) { m_cells[ends[feature]++] = {index, value}; });
        for (const ClassId layer : lineageOf(target, ontology))
            byName.try_emplace(ontology.name(layer), layer, begins).first->second.ends = ends;
    }
    for (const auto& [name, stretches] : byName) {
        const bool isInTopTiers = ontology.parent(stretches.layer) == anyClass;
        for (std::size_t feature = 0; feature < (isInTopTiers ? features.size() : features.firstPair()); ++feature) {
            if (const std::size_t count = stretches.ends[feature] - stretches.begins[feature]; count > 0)
                m_entries.push_back({stretches.layer, features.parts(feature),
                                     std::span(m_cells).subspan(stretches.begins[feature], count)});
        }
    }
}

} // namespace beliefnet::refined
