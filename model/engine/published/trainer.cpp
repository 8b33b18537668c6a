// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/published/trainer.h"

#include "model/engine/published/pass.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace beliefnet::published {
namespace {

/// A single sample gets a few steps where bulk training gives thousands, so each must be longer.
constexpr double singleSampleRateFactor = 10;

/// Adam (Kingma and Ba, 2015) with a step count for each parameter, so that one without a derivative stays as it is.
class SparseAdam
{
public:
    explicit SparseAdam(std::vector<double>& parameters) : m_parameters(parameters), m_moments(parameters.size()) {}

    void step(const std::vector<Derivative>& gradient, double rate)
    {
        constexpr double meanDecay = 0.9;
        constexpr double squareDecay = 0.999;
        constexpr double epsilon = 1e-8;
        for (const auto& [slot, derivative] : gradient) {
            Moments& moments = m_moments[slot];
            moments.mean = meanDecay * moments.mean + (1 - meanDecay) * derivative;
            moments.square = squareDecay * moments.square + (1 - squareDecay) * derivative * derivative;
            moments.meanMass = meanDecay * moments.meanMass + (1 - meanDecay);
            moments.squareMass = squareDecay * moments.squareMass + (1 - squareDecay);
            m_parameters[slot] -=
                rate * moments.mean / (moments.meanMass * (std::sqrt(moments.square / moments.squareMass) + epsilon));
        }
    }

private:
    struct Moments {
        double mean = 0;
        double square = 0;
        /// One less the decay to the power of the steps taken: the bias corrections.
        double meanMass = 0;
        double squareMass = 0;
    };

    std::vector<double>& m_parameters;
    std::vector<Moments> m_moments;
};

double scheduledRate(const PublishedOptions& options, int epoch)
{
    return options.learningRate * (1 + std::cos(std::numbers::pi * epoch / options.epochs)) / 2;
}

Stimulus trainingStimulus(const Network& network, const Sample& sample, const Knowledge& knowledge,
                          const EvidenceByRule& evidence)
{
    const auto matches = matchRules(knowledge, evidence, sample.context);
    return stimulusFor(network, questionFor(sample.context, knowledge, matches));
}

} // namespace

std::optional<Network> trainNetwork(std::span<const Sample> samples, const Knowledge& knowledge,
                                    const EvidenceByRule& evidence, const TrainingOptions& options,
                                    const TrainingObserver& observer)
{
    Network network{.options = options.published};
    Random random(options.seed);
    for (const Sample& sample : samples)
        network.grow(sample, knowledge.ontology, random);
    for (const Rule& rule : knowledge.rules) {
        if (!rule.isRedLine())
            network.ruleSlots[rule.text] = network.allocate(std::array{evidence.at(rule.text).trust()});
    }

    std::vector<Stimulus> stimuli;
    stimuli.reserve(samples.size());
    for (const Sample& sample : samples)
        stimuli.push_back(trainingStimulus(network, sample, knowledge, evidence));
    std::vector<std::size_t> order(samples.size());
    std::iota(order.begin(), order.end(), std::size_t{0});

    Pass pass(network);
    SparseAdam adam(network.parameters);
    for (int epoch = 0; epoch < network.options.epochs && !samples.empty(); ++epoch) {
        const double rate = scheduledRate(network.options, epoch);
        double loss = 0;
        random.shuffle(order);
        for (const std::size_t index : order) {
            const PerLevel probabilities = softmax(pass.forward(stimuli[index]));
            loss -= std::log(std::max(probabilities[samples[index].level.index()], 1e-300));
            adam.step(pass.backward(stimuli[index], probabilities, samples[index].level), rate);
        }
        const TrainingStep step{epoch + 1, network.options.epochs, loss / static_cast<double>(samples.size())};
        if (observer && observer(step) == Proceed::Cancel)
            return std::nullopt;
    }
    return network;
}

void learnSample(Network& network, const Sample& sample, const Knowledge& knowledge, const EvidenceByRule& evidence)
{
    Random random(network.parameters.size());
    network.grow(sample, knowledge.ontology, random);
    const Stimulus stimulus = trainingStimulus(network, sample, knowledge, evidence);
    Pass pass(network);
    SparseAdam adam(network.parameters);
    for (int step = 0; step < network.options.epochs; ++step) {
        const PerLevel probabilities = softmax(pass.forward(stimulus));
        if (step > 0 && mostProbable(probabilities) == sample.level)
            break;
        adam.step(pass.backward(stimulus, probabilities, sample.level),
                  singleSampleRateFactor * scheduledRate(network.options, step));
    }
}

} // namespace beliefnet::published
