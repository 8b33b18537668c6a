// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/graph_json.h"
#include "model/engine/published/network.h"

#include <nlohmann/json.hpp>

namespace beliefnet::published {
namespace {

nlohmann::json parametersToJson(const Network& network, Slot first, std::size_t count)
{
    const auto values = std::span(network.parameters).subspan(first, count);
    return std::vector(values.begin(), values.end());
}

Slot parametersFromJson(Network& network, const nlohmann::json& json, std::size_t count)
{
    const auto values = json.get<std::vector<double>>();
    if (values.size() != count)
        throw std::invalid_argument("a node has the wrong number of parameters");
    return network.allocate(values);
}

Activation activationFromJson(const nlohmann::json& json)
{
    return required(activationNames.find(json.get<std::string>()), "activation function");
}

} // namespace

nlohmann::json networkToJson(const Network& network, const Ontology& ontology)
{
    nlohmann::json json{{"input_activation", activationNames.of(network.options.inputActivation)},
                        {"belief_activation", activationNames.of(network.options.beliefActivation)},
                        {"use_relations", network.options.useRelations},
                        {"epochs", network.options.epochs},
                        {"learning_rate", network.options.learningRate}};
    json["graph"] = graphToJson(network.graph, ontology);
    auto& inputs = json["input_parameters"] = nlohmann::json::array();
    for (const Slot slot : network.inputSlots)
        inputs.push_back(parametersToJson(network, slot, parentOffset));
    auto& beliefs = json["belief_parameters"] = nlohmann::json::array();
    for (const Belief& belief : network.graph.beliefs())
        beliefs.push_back(
            parametersToJson(network, network.beliefSlots[beliefs.size()], joinedOffset + belief.joined.size()));
    auto& layers = json["layers"] = nlohmann::json::object();
    for (const auto& [classId, layer] : network.layers) {
        auto edges = nlohmann::json::array();
        for (const OutputEdge& edge : layer.edges)
            edges.push_back({edge.belief, edge.level.value(), network.parameters[edge.weight]});
        layers[ontology.name(classId)] = {{"biases", parametersToJson(network, layer.biases, Level::count)},
                                          {"edges", std::move(edges)}};
    }
    auto& rules = json["rule_strengths"] = nlohmann::json::object();
    for (const auto& [text, slot] : network.ruleSlots)
        rules[text] = network.parameters[slot];
    return json;
}

Network networkFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    Network network;
    network.options = {activationFromJson(json.at("input_activation")),
                       activationFromJson(json.at("belief_activation")), json.at("use_relations"), json.at("epochs"),
                       json.at("learning_rate")};
    network.graph = graphFromJson(json.at("graph"), ontology);
    for (std::size_t index = 0; index < network.graph.inputs().size(); ++index)
        network.inputSlots.push_back(parametersFromJson(network, json.at("input_parameters").at(index), parentOffset));
    for (const Belief& belief : network.graph.beliefs()) {
        const auto& values = json.at("belief_parameters").at(network.beliefSlots.size());
        network.beliefSlots.push_back(parametersFromJson(network, values, joinedOffset + belief.joined.size()));
    }
    for (const auto& [name, stored] : json.at("layers").items()) {
        OutputLayer& layer = network.layers[classFromJson(name, ontology)];
        layer.biases = parametersFromJson(network, stored.at("biases"), Level::count);
        for (const auto& edge : stored.at("edges")) {
            network.connect(layer, {static_cast<BeliefId>(indexFromJson(edge.at(0), network.beliefSlots.size())),
                                    levelFromJson(edge.at(1)), network.allocate(std::array{edge.at(2).get<double>()})});
        }
    }
    for (const auto& [text, strength] : json.at("rule_strengths").items())
        network.ruleSlots[text] = network.allocate(std::array{strength.get<double>()});
    return network;
}

} // namespace beliefnet::published
