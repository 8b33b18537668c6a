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

Pass::Pass(const Network& network, const Question& question)
    : m_question(question), m_own(network.layer(question.context.target)),
      m_observations(observe(question.context, question.ontology)), m_strengths(network.graph.inputs().size())
{
    const ClassId target = question.context.target;
    const auto base = network.base(target, question.ontology);
    m_isRated = base.has_value();
    m_start = base.value_or(0);

    static const Layer unlabelled;
    const std::vector<ClassId> lineage = lineageOf(target, question.ontology);
    m_layers.reserve(lineage.size());
    for (const ClassId id : lineage) {
        const Layer* layer = network.layer(id);
        m_layers.push_back(layer ? layer : &unlabelled);
        m_start += m_layers.back()->bias;
        m_doubt += 1 / (biasRidge(id) + m_layers.back()->labelCount);
    }
    const Family family = familyOf(target, question.ontology);
    if (family == Family::Ground) {
        const double lever = *base - slopePivot;
        m_start += network.slope * lever;
        m_doubt += lever * lever / (slopeRidge + network.slopeExposure);
    }

    m_inputs.reserve(m_observations.size());
    for (const Observation& observation : m_observations) {
        const auto input = m_inputs.emplace_back(network.graph.findInput(observation.predicate));
        if (input)
            m_strengths[indexOf(*input)] = observation.strength;
        const double ridge = beliefRidge(scaleOf(observation.predicate));
        for (const Layer* layer : m_layers)
            m_doubt += observation.strength * observation.strength / (ridge + (input ? layer->exposure(*input) : 0));
    }

    const FamilyFit& fit = network.families[indexOf(family)];
    m_noise = fit.noise;
    if (!question.ontology.hazardFloor(target))
        m_caution = fit.maturity() * std::min(cautionPerDoubt * m_doubt, mostCaution);
}

double Pass::learnt() const
{
    double sum = m_start + m_caution;
    forEachBelief([&](BeliefId, double weight, double firing) { sum += weight * firing; });
    return sum;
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
    return {softmax(scores), m_doubt > unfamiliarDoubt || !m_own || m_own->ownLabelCount == 0};
}

} // namespace beliefnet::refined
