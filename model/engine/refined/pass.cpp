// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/pass.h"

#include <numeric>

namespace beliefnet::refined {
namespace {

constexpr double cautionPerDoubt = 0.04;
/// Under half a level, so that caution alone never changes one.
constexpr double mostCaution = 0.45;
constexpr double unfamiliarDoubt = 3;

/// Misses on new regions are larger than those on the labels that were fitted.
double varianceOf(double noise, double doubt)
{
    return noise * (1.3 + 0.5 * doubt);
}

} // namespace

Pass::Pass(const Lookup& lookup, const Question& question)
    : m_lookup(lookup), m_question(question), m_lineage(lineageOf(question.context.target, question.ontology)),
      m_sightings(sight(question.context, question.ontology)), m_strengths(lookup.network().graph.inputs().size())
{
    for (Sighting& sighting : m_sightings) {
        sighting.input = lookup.inputs().find(sighting);
        if (sighting.input != unknownInput)
            m_strengths[indexOf(sighting.input)] = sighting.strength;
    }
    const Network& network = lookup.network();
    const ClassId target = question.context.target;
    const auto base = network.base(target, question.ontology);
    m_isRated = base.has_value();
    m_start = base.value_or(0);
    for (const ClassId id : m_lineage)
        addLayer(id);
    forEachNearChain([&](const Chain& chain, double firing) { m_beliefs += chain.weight * firing; });
    // The lookup cannot leave a belief out.
    if (question.switchedOff) {
        m_beliefs = 0;
        forEachBelief([&](BeliefId, double weight, double firing) { m_beliefs += weight * firing; });
    }

    const Family family = familyOf(target, question.ontology);
    if (family == Family::Ground) {
        const double lever = *base - slopePivot;
        m_start += network.slope * lever;
        m_doubt += lever * lever / (slopeRidge + network.slopeExposure);
    }
    const FamilyFit& fit = network.families[indexOf(family)];
    m_noise = fit.noise;
    if (!question.ontology.hazardFloor(target))
        m_caution = fit.maturity() * std::min(cautionPerDoubt * m_doubt, mostCaution);
}

void Pass::addLayer(ClassId id)
{
    const LayerLookup& arranged = m_lookup.layer(id);
    const std::span inputs(arranged.inputs);
    m_start += arranged.layer->bias;
    m_doubt += 1 / (biasRidge(id) + arranged.layer->labelCount);
    m_beliefs += std::transform_reduce(
        arranged.pairs.begin(), arranged.pairs.end(), 0.0, std::plus(), [&](const LayerLookup::Pair& pair) {
            return pair.weight * std::min(m_strengths[indexOf(pair.parts[0])], m_strengths[indexOf(pair.parts[1])]);
        });

    double shifts = 0;
    double doubt = 0;
    bool isAnyUnseen = false;
    for (const Sighting& seen : m_sightings) {
        if (indexOf(seen.input) >= inputs.size()) {
            isAnyUnseen = true;
            continue;
        }
        shifts += seen.strength * inputs[indexOf(seen.input)].shift;
        doubt += seen.strength * seen.strength * inputs[indexOf(seen.input)].doubt;
    }
    m_beliefs += shifts;
    m_doubt += doubt;
    // Apart, so that the loop above calls nothing and keeps its sums in registers.
    for (auto seen = m_sightings.begin(); isAnyUnseen && seen != m_sightings.end(); ++seen) {
        if (indexOf(seen->input) >= inputs.size())
            m_doubt += seen->strength * seen->strength / beliefRidge(scaleOf(seen->predicate()));
    }
}

std::vector<double> Pass::pulls(double sum) const
{
    const auto rules = m_question.rules;
    std::vector<double> result(rules.size());
    std::vector<std::size_t> order(rules.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    // Upper bounds pull first and the highest lower bound last, so the cautious rule has the last word.
    for (const bool raises : {false, true}) {
        const auto bound = [&](std::size_t index) {
            return raises ? rules[index].allowed.lowest : rules[index].allowed.highest;
        };
        std::ranges::sort(order, {}, [&](std::size_t index) {
            return std::pair(bound(index), std::string_view(rules[index].rule->text));
        });
        for (const std::size_t index : order) {
            const double gap = bound(index).value() - sum;
            const bool isOpenEnd = bound(index) == (raises ? freeLevel : keepClearLevel);
            if (rules[index].rule->isRedLine() || isOpenEnd || (gap > 0) != raises)
                continue;
            result[index] += rules[index].trust * gap;
            sum += rules[index].trust * gap;
        }
    }
    return result;
}

Forecast Pass::forecast() const
{
    double expected = learnt();
    for (const double pull : pulls(expected))
        expected += pull;
    const double sharpness = 0.5 / varianceOf(m_noise, m_doubt);
    PerLevel scores{};
    for (const Level level : allLevels)
        scores[level.index()] = -sharpness * (level.value() - expected) * (level.value() - expected);
    return {softmax(scores),
            m_doubt > unfamiliarDoubt || m_lookup.layer(m_question.context.target).layer->ownLabelCount == 0};
}

} // namespace beliefnet::refined
