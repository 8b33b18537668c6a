// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/design.h"

#include <numeric>

namespace beliefnet::refined {
namespace {

/// Numbers every column that there could be. A layer has its bias, then the inputs, then a square of trait pairs.
class Numbering
{
public:
    Numbering(std::span<const Row> rows, const BeliefGraph& graph, const Ontology& ontology)
        : m_inputCount(graph.inputs().size()), m_traitOfInput(m_inputCount)
    {
        for (const Trait& trait : allTraits()) {
            if (const auto input = graph.findInput(TraitPredicate{&trait})) {
                m_inputOfTrait[indexOf(trait)] = *input;
                m_traitOfInput[indexOf(*input)] = indexOf(trait);
            }
        }
        std::map<std::string_view, std::vector<ClassId>> targetsByLayer;
        for (const Row& row : rows) {
            if (!m_blocksByTarget.try_emplace(row.target).second)
                continue;
            for (const ClassId layer : lineageOf(row.target, ontology))
                targetsByLayer[ontology.name(layer)].push_back(row.target);
        }
        for (const auto& [name, targets] : targetsByLayer) {
            const ClassId layer = *ontology.find(name);
            const bool hasPairs =
                ontology.parent(layer) == anyClass && familyOf(targets.front(), ontology) == Family::Ground;
            m_blocks.push_back({layer, m_size, hasPairs});
            m_size += 1 + m_inputCount + (hasPairs ? traitCount * traitCount : 0);
            for (const ClassId target : targets)
                m_blocksByTarget[target].push_back(m_blocks.back());
        }
    }

    std::size_t size() const { return m_size; }

    /// Calls `visit(column, value)`.
    template <typename Visit>
    void forEachCell(const Row& row, const Visit& visit) const
    {
        for (const Block& block : m_blocksByTarget.at(row.target)) {
            visit(block.first, 1.0F);
            for (const ActiveInput& input : row.inputs)
                visit(block.first + 1 + indexOf(input.id), input.strength);
            for (std::size_t one = 0; block.hasPairs && one < row.traitInputs; ++one) {
                const std::size_t first =
                    block.first + 1 + m_inputCount + traitCount * m_traitOfInput[indexOf(row.inputs[one].id)];
                for (std::size_t other = 0; other < one; ++other)
                    visit(first + m_traitOfInput[indexOf(row.inputs[other].id)],
                          std::min(row.inputs[one].strength, row.inputs[other].strength));
            }
        }
    }

    Design::Entry entry(std::size_t column, std::span<const Cell> cells) const
    {
        const Block& block = *std::prev(std::ranges::upper_bound(m_blocks, column, {}, &Block::first));
        const std::size_t offset = column - block.first;
        if (offset == 0)
            return {block.layer, {}, cells};
        if (offset <= m_inputCount)
            return {block.layer, {static_cast<InputId>(offset - 1)}, cells};
        const std::size_t pair = offset - 1 - m_inputCount;
        return {block.layer, {m_inputOfTrait[pair / traitCount], m_inputOfTrait[pair % traitCount]}, cells};
    }

private:
    struct Block {
        ClassId layer{};
        std::size_t first = 0;
        bool hasPairs = false;
    };

    std::size_t m_inputCount;
    std::vector<std::size_t> m_traitOfInput;
    std::array<InputId, traitCount> m_inputOfTrait{};
    std::vector<Block> m_blocks;
    std::map<ClassId, std::vector<Block>> m_blocksByTarget;
    std::size_t m_size = 0;
};

} // namespace

std::vector<Row> encodeSamples(std::span<const Sample> samples, const Ontology& ontology, BeliefGraph& graph)
{
    BeliefGraph asMet;
    std::vector<Row> rows;
    for (const Sample& sample : samples) {
        const std::vector<Observation> observations = observe(sample.context, ontology);
        Row& row = rows.emplace_back(sample.context.target, sample.level);
        row.inputs.reserve(observations.size());
        for (const Observation& observation : observations) {
            row.inputs.push_back({asMet.addInput(observation.predicate), static_cast<float>(observation.strength)});
            row.traitInputs += std::holds_alternative<TraitPredicate>(observation.predicate) ? 1 : 0;
        }
    }

    std::multimap<std::string, std::size_t> byKey;
    for (const Predicate& predicate : asMet.inputs())
        byKey.emplace(predicateKey(predicate, ontology), byKey.size());
    std::vector<InputId> renumbered(byKey.size());
    for (const auto& [key, index] : byKey)
        renumbered[index] = graph.addInput(asMet.inputs()[index]);
    for (Row& row : rows) {
        for (ActiveInput& input : row.inputs)
            input.id = renumbered[indexOf(input.id)];
    }
    return rows;
}

Design::Design(std::span<const Row> rows, const BeliefGraph& graph, const Ontology& ontology)
{
    const Numbering numbering(rows, graph, ontology);
    std::vector<std::size_t> starts(numbering.size() + 1);
    for (const Row& row : rows)
        numbering.forEachCell(row, [&](std::size_t column, float) { ++starts[column + 1]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    m_cells.resize(starts.back());
    std::vector<std::size_t> ends = starts;
    for (std::uint32_t index = 0; index < rows.size(); ++index)
        numbering.forEachCell(rows[index],
                              [&](std::size_t column, float value) { m_cells[ends[column]++] = {index, value}; });
    for (std::size_t column = 0; column < numbering.size(); ++column) {
        if (ends[column] > starts[column])
            m_entries.push_back(
                numbering.entry(column, std::span(m_cells).subspan(starts[column], ends[column] - starts[column])));
    }
}

} // namespace beliefnet::refined
