// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/graph_json.h"

#include <nlohmann/json.hpp>

namespace beliefnet {
namespace {

nlohmann::json predicateToJson(const Predicate& predicate, const Ontology& ontology)
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return {{"tag", tag->key}, {"value", tag->value}};
    const auto& neighbour = std::get<NeighbourPredicate>(predicate);
    nlohmann::json json{{"neighbour", ontology.name(neighbour.classId)}};
    if (neighbour.relation)
        json["relation"] = relationNames.of(*neighbour.relation);
    return json;
}

Predicate predicateFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    if (json.contains("tag"))
        return Tag{json.at("tag"), json.at("value")};
    NeighbourPredicate neighbour{classFromJson(json.at("neighbour"), ontology), std::nullopt};
    if (json.contains("relation"))
        neighbour.relation = required(relationNames.find(json.at("relation").get<std::string>()), "relation");
    return neighbour;
}

} // namespace

nlohmann::json graphToJson(const BeliefGraph& graph, const Ontology& ontology)
{
    auto inputs = nlohmann::json::array();
    for (const Predicate& predicate : graph.inputs())
        inputs.push_back(predicateToJson(predicate, ontology));
    auto beliefs = nlohmann::json::array();
    for (const Belief& belief : graph.beliefs()) {
        nlohmann::json& json = beliefs.emplace_back();
        json["joins"] = belief.joined;
        if (belief.parent)
            json["extends"] = *belief.parent;
    }
    return {{"inputs", std::move(inputs)}, {"beliefs", std::move(beliefs)}};
}

BeliefGraph graphFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    BeliefGraph graph;
    for (const auto& input : json.at("inputs"))
        graph.addInput(predicateFromJson(input, ontology));
    if (graph.inputs().size() != json.at("inputs").size())
        throw std::invalid_argument("an input is listed twice");
    for (const auto& belief : json.at("beliefs")) {
        std::optional<BeliefId> parent;
        if (belief.contains("extends"))
            parent = static_cast<BeliefId>(indexFromJson(belief.at("extends"), graph.beliefs().size()));
        std::vector<InputId> joined;
        for (const auto& input : belief.at("joins"))
            joined.push_back(static_cast<InputId>(indexFromJson(input, graph.inputs().size())));
        if (joined.empty())
            throw std::invalid_argument("a belief joins no input");
        graph.addBelief(parent, std::move(joined));
    }
    return graph;
}

ClassId classFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    const auto name = json.get<std::string>();
    return required(ontology.find(name), "class " + name);
}

Level levelFromJson(const nlohmann::json& json)
{
    return required(Level::checked(json.get<long long>()), "level");
}

std::size_t indexFromJson(const nlohmann::json& json, std::size_t size)
{
    if (!json.is_number_unsigned() || json.get<std::size_t>() >= size)
        throw std::invalid_argument("a reference points at no node");
    return json.get<std::size_t>();
}

} // namespace beliefnet
