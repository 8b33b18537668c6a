// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/corrections.h"

#include "model/engine/refined/pass.h"

#include <cmath>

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

double weightFor(double miss)
{
    return std::clamp(miss - std::clamp(miss, -allowedMiss, allowedMiss), -heaviestChain, heaviestChain);
}

/// Takes the link of least `cost` again and again, one for each thing in the scene, until `take` returns true.
template <typename Cost, typename Take>
std::vector<Link> chooseLinks(const Pass& pass, const Cost& cost, const Take& take)
{
    const std::vector<Observation>& observations = pass.observations();
    const bool anyIsClear =
        std::ranges::any_of(observations, [](const Observation& seen) { return seen.strength >= faintestLink; });
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < observations.size(); ++index) {
        if (observations[index].strength >= faintestLink || !anyIsClear)
            candidates.push_back(index);
    }
    const auto linkOf = [&](std::size_t index) { return Link{*pass.inputs()[index], observations[index].strength}; };

    std::vector<Link> links;
    while (!candidates.empty() && links.size() < mostLinks) {
        std::vector<std::tuple<double, double, InputId, std::size_t>> ranks;
        for (const std::size_t index : candidates)
            ranks.emplace_back(cost(linkOf(index)), -linkOf(index).peak, linkOf(index).input, index);
        const std::size_t best = std::get<3>(std::ranges::min(ranks));
        links.push_back(linkOf(best));
        if (take(links.back()) && links.size() >= fewestLinks)
            break;
        std::erase_if(candidates, [&](std::size_t index) {
            return index == best || observations[index].sharesNeighbourWith(observations[best]);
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

/// Adds to the weight of a chain with the same key, if there is one.
void addChain(Layer& layer, Chain chain)
{
    const auto same = std::ranges::find(layer.chains, chain.key, &Chain::key);
    if (same == layer.chains.end())
        layer.chains.push_back(std::move(chain));
    else
        same->weight += chain.weight;
}

/// The labels of one class, and the chains of its corrections.
class Chainer
{
public:
    Chainer(Network& network, std::span<const Sample* const> samples, const Knowledge& knowledge)
        : m_network(network), m_knowledge(knowledge), m_classId(samples.front()->context.target)
    {
        for (const Sample* sample : samples) {
            const Question question = questionFor(sample->context, knowledge, {});
            const Pass pass(network, question);
            m_labels.push_back({sample, pass.strengths(), sample->level.value() - pass.learnt(),
                                sample->isCorrection && !pass.observations().empty()});
        }
        std::ranges::stable_sort(m_labels, {}, [](const Label& label) { return label.sample->level; });
    }

    void settle()
    {
        for (int round = 0; round < mostRounds; ++round) {
            double largest = 0;
            for (Label& label : m_labels)
                largest = std::max(largest, adjust(label));
            if (largest < 0.01)
                break;
        }
        for (Label& label : m_labels) {
            if (label.chain && (label.chain->weight != 0 || m_knowledge.switchedOff.contains(label.chain->key)))
                addChain(m_network.layers[m_classId], std::move(*label.chain));
        }
    }

private:
    struct Label;
    struct Reach {
        Label* label = nullptr;
        double firing = 1;
    };
    struct Label {
        const Sample* sample = nullptr;
        Strengths strengths;
        /// With the chains' present weights.
        double miss = 0;
        bool mustHold = false;
        std::optional<Chain> chain;
        /// The other labels that its chain fires on.
        std::vector<Reach> reach;
    };

    /// Returns how far its chain's weight moved.
    double adjust(Label& label)
    {
        if (label.mustHold && !label.chain && weightFor(label.miss) != 0)
            makeChain(label);
        if (!label.chain)
            return 0;
        const double before = label.chain->weight;
        label.chain->weight = label.mustHold ? weightFor(label.miss + before) : 0;
        const double change = label.chain->weight - before;
        label.miss -= change;
        for (const Reach& reached : label.reach)
            reached.label->miss -= change * reached.firing;
        return std::abs(change);
    }

    void makeChain(Label& label)
    {
        for (Label& other : m_labels) {
            if (&other != &label)
                label.reach.push_back({&other});
        }
        const auto isRival = [&](const Label& other) {
            return other.mustHold && other.sample->level != label.sample->level;
        };
        const auto cost = [&](const Link& link) {
            double sum = 0;
            for (const auto& [other, firing] : label.reach)
                sum += std::min(firing, link.firing(other->strengths)) * (isRival(*other) ? rivalCost : 1);
            return sum;
        };
        const auto take = [&](const Link& link) {
            for (auto& [other, firing] : label.reach)
                firing = std::min(firing, link.firing(other->strengths));
            std::erase_if(label.reach, [](const Reach& reached) { return reached.firing == 0; });
            return cost(link) <= 1;
        };
        const Question question = questionFor(label.sample->context, m_knowledge, {});
        label.chain =
            chainOf(m_network, m_classId, chooseLinks(Pass(m_network, question), cost, take), m_knowledge.ontology);
        label.reach.shrink_to_fit();
        label.mustHold = !m_knowledge.switchedOff.contains(label.chain->key);

        for (const auto& [other, firing] : label.reach) {
            if (label.mustHold && isRival(*other) && other->chain &&
                std::min(firing, firingOf(other->chain->links, label.strengths)) >= twinFiring)
                (other->sample->level < label.sample->level ? *other : label).mustHold = false;
        }
    }

    Network& m_network;
    const Knowledge& m_knowledge;
    ClassId m_classId;
    /// Lowest level first, so that the cautious correction has the last word.
    std::vector<Label> m_labels;
};

} // namespace

void chainCorrections(Network& network, std::span<const Sample> samples, const Knowledge& knowledge)
{
    std::map<std::string_view, std::vector<const Sample*>> byClass;
    for (const Sample& sample : samples)
        byClass[knowledge.ontology.name(sample.context.target)].push_back(&sample);
    for (const auto& [name, ofClass] : byClass) {
        if (std::ranges::any_of(ofClass, &Sample::isCorrection))
            Chainer(network, ofClass, knowledge).settle();
    }
}

void chainProvisionally(Network& network, const Question& question, Level level)
{
    const Pass pass(network, question);
    const double weight = weightFor(level.value() - pass.learnt());
    if (weight == 0 || pass.observations().empty())
        return;
    Layer& own = network.layers[question.context.target];
    const auto commonness = [&](const Link& link) { return own.exposure(link.input) / (link.peak * link.peak); };
    Chain chain = chainOf(network, question.context.target,
                          chooseLinks(pass, commonness, [](const Link&) { return false; }), question.ontology);
    chain.weight = weight;
    addChain(own, std::move(chain));
}

} // namespace beliefnet::refined
