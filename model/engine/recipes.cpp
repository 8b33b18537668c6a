// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/recipes.h"

#include "model/engine/graph_json.h"
#include "model/engine/published/published_model.h"
#include "model/engine/refined/refined_model.h"

#include <nlohmann/json.hpp>

namespace beliefnet {

ModelPointer train(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                   const TrainingObserver& observer)
{
    const auto trainModel = options.recipe == Recipe::Published ? published::trainModel : refined::trainModel;
    return trainModel(samples, knowledge, options, observer);
}

std::string modelToJson(const Model& model, const Ontology& ontology)
{
    auto evidence = nlohmann::json::object();
    for (const auto& [text, counts] : model.evidence())
        evidence[text] = {{"supporting", counts.supporting}, {"contradicting", counts.contradicting}};
    nlohmann::json json{{"recipe", recipeNames.of(model.recipe())}};
    json["evidence"] = std::move(evidence);
    json["network"] = model.networkJson(ontology);
    return json.dump();
}

tl::expected<ModelPointer, std::string> modelFromJson(std::string_view text, const Ontology& ontology)
{
    try {
        const auto json = parseModelJson(text);
        EvidenceByRule evidence;
        for (const auto& [rule, counts] : json.at("evidence").items())
            evidence[rule] = {countFromJson(counts.at("supporting")), countFromJson(counts.at("contradicting"))};
        const Recipe recipe = required(recipeNames.find(json.at("recipe").get<std::string>()), "recipe");
        const auto readModel = recipe == Recipe::Published ? published::readModel : refined::readModel;
        return readModel(json.at("network"), ontology, std::move(evidence));
    } catch (const std::exception& error) {
        return tl::make_unexpected(error.what());
    }
}

} // namespace beliefnet
