// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/refined/elastic_net.h"
#include "model/engine/refined/network.h"

namespace beliefnet::refined {

struct ActiveInput {
    InputId id{};
    float strength = 0;
};

/// A sample in the network's own terms.
struct Row {
    ClassId target{};
    Level level;
    /// The traits first.
    std::vector<ActiveInput> inputs;
    std::size_t traitInputs = 0;
};

/// Adds the inputs that the samples need to an empty graph, in the order of their keys, so that no id depends on the
/// order in which classes or labels were made. The rows come in an order that keeps each layer's together.
std::vector<Row> encodeSamples(std::span<const Sample> samples, const Ontology& ontology, BeliefGraph& graph);

/// The sparse matrix of one family's rows: a column for each bias and belief that is true of any of them. Every layer
/// has the single inputs, and ground's two top tiers of layers have each pair of traits too. A layer's column
/// is a stretch of its parent's, so each cell is held once.
class Design
{
public:
    struct Entry {
        ClassId layer{};
        /// None for the layer's bias.
        std::vector<InputId> parts;
        std::span<const Cell> cells;
    };

    Design(std::span<const Row> rows, const BeliefGraph& graph, const Ontology& ontology);
    Design(const Design&) = delete;
    Design& operator=(const Design&) = delete;

    /// In the order of their layers' names, then of their parts.
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::vector<Cell> m_cells;
    std::vector<Entry> m_entries;
};

} // namespace beliefnet::refined
