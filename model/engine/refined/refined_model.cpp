// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/refined_model.h"

#include "model/engine/refined/pass.h"
#include "model/engine/refined/tracer.h"
#include "model/engine/refined/trainer.h"

#include <nlohmann/json.hpp>

namespace beliefnet::refined {
namespace {

class RefinedModel : public Model
{
public:
    RefinedModel(Network network, EvidenceByRule evidence)
        : Model(std::move(evidence)), m_network(std::move(network)), m_lookup(m_network)
    {
    }

    Recipe recipe() const override { return Recipe::Refined; }

    std::size_t beliefCount() const override
    {
        std::size_t count = 0;
        for (const auto& [classId, layer] : m_network.layers)
            count += layer.shifts.size() + layer.chains.size();
        return count;
    }

    std::optional<Forecast> forecast(const Question& question) const override
    {
        const Pass pass(m_lookup, question);
        return pass.isRated() ? std::optional(pass.forecast()) : std::nullopt;
    }

    Explanation trace(const Question& question, Level free, Level level) const override
    {
        return traceSum(m_lookup, question, level == free ? std::nullopt : std::optional(level));
    }

    ModelPointer learn(const Sample& sample, const Knowledge& knowledge) const override
    {
        Network grown = m_network;
        learnSample(grown, sample, knowledge);
        return std::make_shared<RefinedModel>(std::move(grown), evidence());
    }

    std::vector<LearntBelief> beliefs(const Ontology&) const override
    {
        std::vector<LearntBelief> result;
        for (const auto& [classId, layer] : m_network.layers) {
            for (const Shift& shift : layer.shifts)
                result.push_back({shift.key, classId, m_network.graph.predicates(shift.belief), shift.weight});
            for (const Chain& chain : layer.chains)
                result.push_back(
                    {chain.key, classId, m_network.graph.predicates(chain.belief), chain.weight, std::nullopt, true});
        }
        sortStrongestFirst(result);
        return result;
    }

    double firing(const LearntBelief& belief, const Context& context, const Ontology& ontology) const override
    {
        if (belief.isCorrection)
            return context.target == belief.scope ? chainFiring(belief.key, {context, ontology, {}}) : 0;
        const std::vector<ClassId> lineage = lineageOf(context.target, ontology);
        return std::ranges::count(lineage, belief.scope) > 0 ? weakestPart(belief.parts, observe(context, ontology))
                                                             : 0;
    }

    nlohmann::json networkJson(const Ontology& ontology) const override { return networkToJson(m_network, ontology); }

private:
    double chainFiring(const std::string& key, const Question& question) const
    {
        const Layer* layer = m_network.layer(question.context.target);
        if (!layer)
            return 0;
        const auto chain = std::ranges::find(layer->chains, key, &Chain::key);
        return chain == layer->chains.end() ? 0 : firingOf(chain->links, Pass(m_lookup, question).strengths());
    }

    Network m_network;
    Lookup m_lookup;
};

} // namespace

ModelPointer trainModel(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                        const TrainingObserver& observer)
{
    auto network = trainNetwork(samples, knowledge, options.seed, observer);
    return network ? std::make_shared<RefinedModel>(std::move(*network), weighRules(knowledge, samples)) : nullptr;
}

ModelPointer readModel(const nlohmann::json& network, const Ontology& ontology, EvidenceByRule evidence)
{
    return std::make_shared<RefinedModel>(networkFromJson(network, ontology), std::move(evidence));
}

} // namespace beliefnet::refined
