// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/corrections.h"

#include "model/engine/refined/label_index.h"

#include <cmath>
#include <limits>

namespace beliefnet::refined {
namespace {

constexpr std::size_t fewestLinks = 3;
constexpr std::size_t mostLinks = 5;
/// A fainter predicate is hard to see, so it is linked only if there is nothing else.
constexpr double faintestLink = 0.25;
/// How near a chain brings the sum to the corrected level.
constexpr double allowedMiss = 0.25;
/// Firing on a correction to another level counts as much as on this many other labels.
constexpr double rivalCost = 10;
/// Two chains that each fire this much on the other's context cannot hold apart.
constexpr double twinFiring = 0.9;
constexpr double heaviestChain = 12;
constexpr int mostRounds = 50;

/// A link that reaches many labels is judged by a few hundred, evenly spread: every so-manyth.
std::size_t strideFor(std::size_t reached)
{
    constexpr std::size_t mostJudged = 256;
    return 1 + reached / mostJudged;
}

double weightFor(double miss)
{
    return std::clamp(miss - std::clamp(miss, -allowedMiss, allowedMiss), -heaviestChain, heaviestChain);
}

/// Takes the link of least cost again and again, one for each thing in the scene, until `take` returns true. `costsOf`
/// gives the costs of some links, and may overstate any but the least.
template <typename CostsOf, typename Take>
std::vector<Link> chooseLinks(const Pass& pass, const CostsOf& costsOf, const Take& take)
{
    std::vector<Sighting> candidates = pass.sightings();
    const auto isFaint = [](const Sighting& seen) { return seen.strength < faintestLink; };
    if (!std::ranges::all_of(candidates, isFaint))
        std::erase_if(candidates, isFaint);
    // Of two that cost the same, the stronger is taken.
    std::ranges::sort(candidates, {}, [](const Sighting& seen) { return std::pair(-seen.strength, seen.input); });

    std::vector<Link> links;
    while (!candidates.empty() && links.size() < mostLinks) {
        std::vector<Link> offered(candidates.size());
        std::ranges::transform(candidates, offered.begin(),
                               [](const Sighting& seen) { return Link{seen.input, seen.strength}; });
        const std::vector<double> costs = costsOf(offered);
        const auto best = indexOf(std::ranges::min_element(costs) - costs.begin());
        links.push_back(offered[best]);
        if (take(links.back()) && links.size() >= fewestLinks)
            break;
        std::erase_if(candidates, [taken = candidates[best]](const Sighting& seen) {
            return seen.input == taken.input ||
                   (seen.neighbour && taken.neighbour && seen.neighbour->region == taken.neighbour->region);
        });
    }
    std::ranges::sort(links, {}, &Link::input);
    return links;
}

Chain chainOf(Network& network, ClassId classId, std::vector<Link> links, const Ontology& ontology)
{
    std::vector<InputId> parts;
    for (const Link& link : links)
        parts.push_back(link.input);
    return network.makeChain(classId, network.graph.beliefFor(std::move(parts)), std::move(links), 0, ontology);
}

/// The labels of one class, and the chains of its corrections.
class Chainer
{
public:
    /// The samples come lowest level first, so that the cautious correction has the last word.
    Chainer(Network& network, const Lookup& lookup, std::span<const Sample* const> samples, const Knowledge& knowledge)
        : m_network(network), m_lookup(lookup), m_knowledge(knowledge), m_samples(samples),
          m_classId(samples.front()->context.target), m_slots(network.graph.inputs().size())
    {
        for (const Sample* sample : samples) {
            const Question question = questionFor(sample->context, knowledge, {});
            const Pass pass(lookup, question);
            m_index.add(pass.sightings());
            m_labels.push_back({sample->level.value() - pass.learnt(), sample->level,
                                sample->isCorrection && !pass.sightings().empty()});
        }
    }

    void settle()
    {
        for (int round = 0; round < mostRounds; ++round) {
            double largest = 0;
            for (std::uint32_t label = 0; label < m_labels.size(); ++label)
                largest = std::max(largest, adjust(label));
            if (largest < 0.01)
                break;
        }
        std::ranges::stable_sort(m_chained, {},
                                 [](const Chained& chained) { return std::string_view(chained.chain.key); });
        std::vector<Chain>& chains = m_network.layers[m_classId].chains;
        for (auto& [chain, reach] : m_chained) {
            if (!chains.empty() && chains.back().key == chain.key)
                chains.back().weight += chain.weight;
            else if (chain.weight != 0 || m_knowledge.switchedOff.contains(chain.key))
                chains.push_back(std::move(chain));
        }
    }

private:
    struct Label {
        /// With the chains' present weights.
        double miss = 0;
        Level level;
        bool mustHold = false;
        /// A position in `m_chained`.
        std::optional<std::uint32_t> chained;

        bool isRivalOf(const Label& other) const { return mustHold && level != other.level; }
        double costFor(const Label& other) const { return isRivalOf(other) ? rivalCost : 1; }
    };
    struct Reach {
        std::uint32_t label = 0;
        double firing = 1;
    };
    struct Chained {
        Chain chain;
        /// The other labels that it fires on.
        std::vector<Reach> reach;
    };

    /// Returns how far its chain's weight moved.
    double adjust(std::uint32_t index)
    {
        Label& label = m_labels[index];
        if (label.mustHold && !label.chained && weightFor(label.miss) != 0)
            makeChain(index);
        if (!label.chained)
            return 0;
        auto& [chain, reach] = m_chained[*label.chained];
        const double before = chain.weight;
        chain.weight = label.mustHold ? weightFor(label.miss + before) : 0;
        const double change = chain.weight - before;
        label.miss -= change;
        for (const Reach& reached : reach)
            m_labels[reached.label].miss -= change * reached.firing;
        return std::abs(change);
    }

    /// How much each link alone fires on the other labels. Those that reach the fewest go first, and a sum stops once
    /// it is past the least.
    std::vector<double> firstCosts(std::uint32_t own, std::span<const Link> links)
    {
        std::vector<std::pair<std::span<const LabelIndex::LabelStrength>, std::size_t>> reaches;
        for (const Link& link : links)
            reaches.emplace_back(m_index.reachedBy(link), reaches.size());
        std::ranges::sort(reaches, {}, [](const auto& reach) { return reach.first.size(); });
        std::vector<double> costs(links.size());
        double least = std::numeric_limits<double>::infinity();
        for (const auto& [reached, position] : reaches) {
            const std::size_t stride = strideFor(reached.size());
            double sum = 0;
            for (std::size_t step = stride / 2; step < reached.size() && sum <= least; step += stride) {
                if (const auto& [other, strength] = reached[step]; other != own)
                    sum += static_cast<double>(stride) * links[position].firing(strength) *
                           m_labels[other].costFor(m_labels[own]);
            }
            costs[position] = sum;
            least = std::min(least, sum);
        }
        return costs;
    }

    /// In proportion, how much the chain so far would fire on the other labels with each link added.
    std::vector<double> laterCosts(std::uint32_t own, std::span<const Link> links, std::span<const Reach> reach)
    {
        // Slot 0 takes the inputs that are no candidates, which spares a branch.
        std::vector<Link> slotted{Link()};
        for (const Link& link : links) {
            m_slots[indexOf(link.input)] = static_cast<std::uint32_t>(slotted.size());
            slotted.push_back(link);
        }
        std::vector<double> costs(slotted.size());
        for (std::size_t step = 0; step < reach.size(); step += strideFor(reach.size())) {
            const auto& [other, firing] = reach[step];
            const double cost = m_labels[other].costFor(m_labels[own]);
            for (const auto& [input, strength] : m_index.inputsOf(other)) {
                const std::uint32_t slot = m_slots[indexOf(input)];
                costs[slot] += std::min(firing, slotted[slot].firing(strength)) * cost;
            }
        }
        for (const Link& link : links)
            m_slots[indexOf(link.input)] = 0;
        costs.erase(costs.begin());
        return costs;
    }

    /// Without a reach so far, the link is the chain's first.
    std::vector<Reach> narrowed(std::uint32_t own, std::optional<std::vector<Reach>> before, const Link& link)
    {
        std::vector<Reach> reach;
        if (before) {
            reach = std::move(*before);
            for (auto& [other, firing] : reach)
                firing = std::min(firing, link.firing(m_index.strength(other, link.input)));
        } else {
            for (const auto& [other, strength] : m_index.reachedBy(link))
                reach.push_back({other, link.firing(strength)});
        }
        std::erase_if(reach, [&](const Reach& reached) { return reached.firing == 0 || reached.label == own; });
        return reach;
    }

    void makeChain(std::uint32_t own)
    {
        Label& label = m_labels[own];
        std::optional<std::vector<Reach>> reach;
        const auto costsOf = [&](std::span<const Link> links) {
            return reach ? laterCosts(own, links, *reach) : firstCosts(own, links);
        };
        const auto take = [&](const Link& link) {
            reach = narrowed(own, std::move(reach), link);
            double cost = 0;
            for (const auto& [other, firing] : *reach)
                cost += firing * m_labels[other].costFor(label);
            return cost <= 1;
        };
        const Question question = questionFor(m_samples[own]->context, m_knowledge, {});
        const Pass pass(m_lookup, question);
        Chain chain = chainOf(m_network, m_classId, chooseLinks(pass, costsOf, take), m_knowledge.ontology);
        label.mustHold = !m_knowledge.switchedOff.contains(chain.key);

        for (const auto& [index, firing] : *reach) {
            Label& other = m_labels[index];
            if (label.mustHold && other.isRivalOf(label) && other.chained &&
                std::min(firing, firingOf(m_chained[*other.chained].chain.links, pass.strengths())) >= twinFiring)
                (other.level < label.level ? other : label).mustHold = false;
        }
        label.chained = static_cast<std::uint32_t>(m_chained.size());
        m_chained.push_back({std::move(chain), *reach});
    }

    Network& m_network;
    const Lookup& m_lookup;
    const Knowledge& m_knowledge;
    std::span<const Sample* const> m_samples;
    ClassId m_classId;
    /// By sample, as are the labels of the index.
    std::vector<Label> m_labels;
    LabelIndex m_index;
    std::vector<Chained> m_chained;
    /// By `InputId`: 0, except during `laterCosts`.
    std::vector<std::uint32_t> m_slots;
};

} // namespace

void chainCorrections(Network& network, std::span<const Sample> samples, const Knowledge& knowledge)
{
    if (std::ranges::none_of(samples, &Sample::isCorrection))
        return;
    std::map<std::string_view, std::vector<const Sample*>> byClass;
    for (const Sample& sample : samples)
        byClass[knowledge.ontology.name(sample.context.target)].push_back(&sample);
    // A class's chains bear on no other class, so one lookup serves for all.
    const Lookup lookup(network);
    for (auto& [name, ofClass] : byClass) {
        if (std::ranges::none_of(ofClass, &Sample::isCorrection))
            continue;
        std::ranges::stable_sort(ofClass, {}, &Sample::level);
        Chainer(network, lookup, ofClass, knowledge).settle();
    }
}

void chainProvisionally(Network& network, const Pass& pass, const Sample& sample, const Ontology& ontology)
{
    const double weight = weightFor(sample.level.value() - pass.learnt());
    if (weight == 0 || pass.sightings().empty())
        return;
    Layer& own = network.layers[sample.context.target];
    const auto commonness = [&](std::span<const Link> links) {
        std::vector<double> costs;
        for (const Link& link : links)
            costs.push_back(own.commonness(link));
        return costs;
    };
    const Chain chain = chainOf(network, sample.context.target,
                                chooseLinks(pass, commonness, [](const Link&) { return false; }), ontology);
    const auto same = std::ranges::find(own.chains, chain.key, &Chain::key);
    (same == own.chains.end() ? own.chains.emplace_back(chain) : *same).weight += weight;
}

} // namespace beliefnet::refined
