// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/graph_json.h"
#include "model/engine/refined/network.h"

#include <nlohmann/json.hpp>

namespace beliefnet::refined {
namespace {

double weightFromJson(const nlohmann::json& json)
{
    return numberFromJson(json, -1000, 1000);
}

double exposureFromJson(const nlohmann::json& json)
{
    return numberFromJson(json, 0, 1e12);
}

nlohmann::json layerToJson(const Layer& layer)
{
    nlohmann::json json{{"bias", layer.bias},
                        {"labels", layer.labelCount},
                        {"own_labels", layer.ownLabelCount},
                        {"exposures", layer.exposures}};
    if (layer.anchor)
        json["anchor"] = *layer.anchor;
    auto& shifts = json["shifts"] = nlohmann::json::array();
    for (const Shift& shift : layer.shifts)
        shifts.push_back({shift.belief, shift.weight});
    auto& chains = json["chains"] = nlohmann::json::array();
    for (const Chain& chain : layer.chains) {
        std::vector<double> peaks;
        for (const Link& link : chain.links)
            peaks.push_back(link.peak);
        chains.push_back({chain.belief, chain.weight, peaks});
    }
    return json;
}

Layer layerFromJson(const nlohmann::json& json, ClassId scope, const Network& network, const Ontology& ontology)
{
    Layer layer{.bias = weightFromJson(json.at("bias")),
                .labelCount = countFromJson(json.at("labels")),
                .ownLabelCount = countFromJson(json.at("own_labels"))};
    if (json.contains("anchor"))
        layer.anchor = numberFromJson(json.at("anchor"), freeLevel.value(), keepClearLevel.value());
    for (const auto& exposure : json.at("exposures"))
        layer.exposures.push_back(exposureFromJson(exposure));

    const auto beliefOf = [&](const nlohmann::json& stored) {
        return static_cast<BeliefId>(indexFromJson(stored.at(0), network.graph.beliefs().size()));
    };
    for (const auto& shift : json.at("shifts")) {
        if (network.graph.belief(beliefOf(shift)).parts.size() > 2)
            throw std::invalid_argument("a shift has more than two parts");
        layer.shifts.push_back(network.makeShift(scope, beliefOf(shift), weightFromJson(shift.at(1)), ontology));
    }
    for (const auto& chain : json.at("chains")) {
        std::vector<Link> links;
        for (const InputId part : network.graph.belief(beliefOf(chain)).parts)
            links.push_back(
                {part, numberFromJson(chain.at(2).at(links.size()), std::numeric_limits<double>::min(), 1)});
        layer.chains.push_back(
            network.makeChain(scope, beliefOf(chain), std::move(links), weightFromJson(chain.at(1)), ontology));
    }
    return layer;
}

} // namespace

nlohmann::json networkToJson(const Network& network, const Ontology& ontology)
{
    nlohmann::json json{{"slope", network.slope}, {"slope_exposure", network.slopeExposure}};
    json["graph"] = graphToJson(network.graph, ontology);
    for (std::size_t index = 0; index < network.families.size(); ++index) {
        const FamilyFit& fit = network.families[index];
        json["families"][familyNames.all[index]] = {{"labels", fit.labelCount}, {"noise", fit.noise}};
    }
    auto& layers = json["layers"] = nlohmann::json::object();
    for (const auto& [classId, layer] : network.layers)
        layers[ontology.name(classId)] = layerToJson(layer);
    return json;
}

Network networkFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    Network network{.graph = graphFromJson(json.at("graph"), ontology),
                    .slope = weightFromJson(json.at("slope")),
                    .slopeExposure = exposureFromJson(json.at("slope_exposure"))};
    for (std::size_t index = 0; index < network.families.size(); ++index) {
        const auto& fit = json.at("families").at(familyNames.all[index]);
        network.families[index] = {countFromJson(fit.at("labels")), numberFromJson(fit.at("noise"), 1e-12, 100)};
    }
    for (const auto& [name, layer] : json.at("layers").items()) {
        const ClassId scope = classFromJson(name, ontology);
        network.layers[scope] = layerFromJson(layer, scope, network, ontology);
    }
    return network;
}

} // namespace beliefnet::refined
