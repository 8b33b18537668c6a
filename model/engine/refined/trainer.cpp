// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/trainer.h"

#include "model/engine/refined/corrections.h"
#include "model/engine/refined/design.h"
#include "model/engine/refined/pass.h"

#include <cmath>
#include <iterator>
#include <numeric>
#include <utility>

namespace beliefnet::refined {
namespace {

/// A belief's L1 penalty at `typicalLabelCount` labels. It grows with the root of their number, as chance does.
constexpr double sparsity = 0.5;
constexpr double typicalLabelCount = 700;
/// More L1 for each time that it fires, which drops the small shifts that would clutter every explanation.
constexpr double clutterPenalty = 0.02;
/// The first guess of the noise counts as this many labels, and no one miss counts as more than two levels.
constexpr double noiseGuessLabels = 10;
constexpr double largestSquaredMiss = 4;

/// The rows are of one class.
void countLabels(Network& network, std::span<const Row> rows, const Ontology& ontology)
{
    const ClassId target = rows.front().target;
    network.families[indexOf(familyOf(target, ontology))].labelCount += static_cast<int>(rows.size());
    for (const ClassId id : lineageOf(target, ontology))
        network.layers[id].labelCount += static_cast<int>(rows.size());
    Layer& own = network.layers[target];
    for (const Row& row : rows) {
        ++own.ownLabelCount;
        if (!ontology.baseline(target))
            own.anchor =
                std::lerp(own.anchor.value_or(0), static_cast<double>(row.level.value()), 1.0 / own.ownLabelCount);
    }
}

/// The regression for one family's labels.
class FamilyTrainer
{
public:
    FamilyTrainer(Network& network, Family family, std::span<const Row> rows, const Knowledge& knowledge)
        : m_network(network), m_fit(network.families[indexOf(family)]), m_knowledge(knowledge),
          m_design(rows, network.graph, knowledge.ontology)
    {
        for (const Row& row : rows) {
            const double base = *network.base(row.target, knowledge.ontology);
            if (family == Family::Ground)
                m_levers.push_back(
                    {static_cast<std::uint32_t>(m_residuals.size()), static_cast<float>(base - slopePivot)});
            m_residuals.push_back(row.level.value() - base);
        }
    }

    double squaredMisses() const
    {
        return std::inner_product(m_residuals.begin(), m_residuals.end(), m_residuals.begin(), 0.0);
    }

    /// False if cancelled.
    bool fit(const DescentOptions& options)
    {
        if (m_residuals.empty())
            return true;
        std::vector<Column> columns;
        for (const Design::Entry& entry : m_design.entries())
            columns.push_back(columnFor(entry));
        if (!m_levers.empty())
            columns.push_back({m_levers, 0, slopeRidge});
        // A handful of labels would otherwise move every class by what is only their own luck.
        for (Column& column : columns)
            column.l2 /= m_fit.maturity();

        const auto weights = fitElasticNet(columns, m_residuals, options);
        if (!weights)
            return false;
        for (std::size_t index = 0; index < m_design.entries().size(); ++index)
            store(m_design.entries()[index], (*weights)[index], std::isinf(columns[index].l1));
        if (!m_levers.empty()) {
            m_network.slope = weights->back();
            m_network.slopeExposure = sumOfSquares(m_levers);
        }
        double noise = noiseGuessLabels * m_fit.noise;
        for (const double residual : m_residuals)
            noise += std::min(residual * residual, largestSquaredMiss);
        m_fit.noise = noise / (noiseGuessLabels + m_fit.labelCount);
        return true;
    }

private:
    bool isSwitchedOff(const Design::Entry& entry) const
    {
        if (m_knowledge.switchedOff.empty())
            return false;
        std::vector<Predicate> parts;
        for (const InputId part : entry.parts)
            parts.push_back(m_network.graph.predicate(part));
        return m_knowledge.switchedOff.contains(beliefKey(entry.layer, parts, m_knowledge.ontology));
    }

    Column columnFor(const Design::Entry& entry) const
    {
        if (entry.parts.empty())
            return {entry.cells, 0, biasRidge(entry.layer)};
        if (isSwitchedOff(entry))
            return {entry.cells, std::numeric_limits<double>::infinity()};
        const Predicate& first = m_network.graph.predicate(entry.parts.front());
        const double scale = entry.parts.size() > 1 ? pairScale : scaleOf(first);
        // However the few such labels fall, a person on the ground is never a reason to think it safer.
        const bool mayLower = !std::holds_alternative<ContactPredicate>(first);
        double uses = 0;
        for (const Cell& cell : entry.cells)
            uses += cell.value;
        return {entry.cells, sparsity * std::sqrt(m_fit.labelCount / typicalLabelCount) / scale + clutterPenalty * uses,
                beliefRidge(scale), mayLower};
    }

    /// A belief that is switched off is kept, at 0, so that it can still be listed.
    void store(const Design::Entry& entry, double weight, bool isOff)
    {
        Layer& layer = m_network.layers[entry.layer];
        if (entry.parts.empty()) {
            layer.bias = weight;
            return;
        }
        if (entry.parts.size() == 1) {
            layer.exposures.resize(m_network.graph.inputs().size());
            layer.exposures[indexOf(entry.parts.front())] = sumOfSquares(entry.cells);
        }
        if (weight != 0 || isOff)
            layer.shifts.push_back(
                m_network.makeShift(entry.layer, m_network.graph.beliefFor(entry.parts), weight, m_knowledge.ontology));
    }

    Network& m_network;
    FamilyFit& m_fit;
    const Knowledge& m_knowledge;
    Design m_design;
    /// The slope's column.
    std::vector<Cell> m_levers;
    std::vector<double> m_residuals;
};

/// False if cancelled.
bool fitShifts(Network& network, std::span<const Sample> samples, const Knowledge& knowledge, std::uint32_t seed,
               const TrainingObserver& observer)
{
    std::array<std::vector<Row>, 2> rows;
    std::vector<Row> all = encodeSamples(samples, knowledge.ontology, network.graph);
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Row& row) { return row.target != first->target; });
        countLabels(network, {first, end}, knowledge.ontology);
        std::move(first, end, std::back_inserter(rows[indexOf(familyOf(first->target, knowledge.ontology))]));
        first = end;
    }
    FamilyTrainer ground(network, Family::Ground, std::exchange(rows[indexOf(Family::Ground)], {}), knowledge);
    FamilyTrainer other(network, Family::Other, std::exchange(rows[indexOf(Family::Other)], {}), knowledge);

    TrainingStep step{.stepCount = 2 * mostSweeps / sweepsPerReport};
    DescentOptions options{.seed = seed};
    if (observer) {
        options.report = [&] {
            ++step.step;
            step.loss = (ground.squaredMisses() + other.squaredMisses()) / static_cast<double>(samples.size());
            return observer(step);
        };
    }
    return ground.fit(options) && other.fit(options);
}

} // namespace

std::optional<Network> trainNetwork(std::span<const Sample> samples, const Knowledge& knowledge, std::uint32_t seed,
                                    const TrainingObserver& observer)
{
    Network network;
    if (!fitShifts(network, samples, knowledge, seed, observer))
        return std::nullopt;
    chainCorrections(network, samples, knowledge);
    return network;
}

void learnSample(Network& network, const Sample& sample, const Knowledge& knowledge)
{
    const Question question = questionFor(sample.context, knowledge, {});
    countLabels(network, std::array{Row{sample.context.target, sample.level}}, knowledge.ontology);
    for (const Sighting& sighting : sight(sample.context, knowledge.ontology))
        network.graph.addInput(sighting.predicate());
    const Lookup lookup(network);
    Layer& own = network.layers[sample.context.target];
    own.bias +=
        (sample.level.value() - Pass(lookup, question).learnt()) / (biasRidge(sample.context.target) + own.labelCount);
    chainProvisionally(network, Pass(lookup, question), sample, knowledge.ontology);
}

} // namespace beliefnet::refined
