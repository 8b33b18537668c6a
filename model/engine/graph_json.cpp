// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/graph_json.h"

#include <nlohmann/json.hpp>

namespace beliefnet {
namespace {

constexpr int deepestNesting = 32;
constexpr std::size_t mostParts = 1000;

nlohmann::json predicateToJson(const Predicate& predicate, const Ontology& ontology)
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return {{"tag", tag->key}, {"value", tag->value}};
    if (const auto* trait = std::get_if<TraitPredicate>(&predicate))
        return {{"trait", trait->trait->word}};
    if (const auto* border = std::get_if<BorderPredicate>(&predicate))
        return {{"borders", ontology.name(border->classId)}};
    if (std::holds_alternative<ContactPredicate>(predicate))
        return {{"contact", true}};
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
    if (json.contains("trait")) {
        const Trait* trait = findTrait(json.at("trait").get<std::string>());
        if (!trait)
            throw std::invalid_argument("unknown trait");
        return TraitPredicate{trait};
    }
    if (json.contains("borders"))
        return BorderPredicate{classFromJson(json.at("borders"), ontology)};
    if (json.contains("contact"))
        return ContactPredicate{};
    NeighbourPredicate neighbour{classFromJson(json.at("neighbour"), ontology), std::nullopt};
    if (json.contains("relation"))
        neighbour.relation = required(relationNames.find(json.at("relation").get<std::string>()), "relation");
    return neighbour;
}

} // namespace

nlohmann::json parseModelJson(std::string_view text)
{
    int depth = 0;
    bool isInString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (character == '"')
            isInString = !isInString;
        else if (isInString)
            index += character == '\\' ? 1 : 0;
        else if (character == ']' || character == '}')
            --depth;
        else if (character == '[' || character == '{')
            ++depth;
        if (depth > deepestNesting)
            throw std::invalid_argument("it is nested too deeply");
    }
    return nlohmann::json::parse(text);
}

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
        if (graph.belief(graph.addBelief(parent, std::move(joined))).parts.size() > mostParts)
            throw std::invalid_argument("a belief has too many parts");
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
    return Level(static_cast<int>(numberFromJson(json, freeLevel.value(), keepClearLevel.value())));
}

double numberFromJson(const nlohmann::json& json, double lowest, double highest)
{
    const auto number = json.get<double>();
    if (number < lowest || number > highest)
        throw std::invalid_argument("the number " + json.dump() + " is out of range");
    return number;
}

int countFromJson(const nlohmann::json& json)
{
    return static_cast<int>(numberFromJson(json, 0, std::numeric_limits<int>::max() / 2.0));
}

std::size_t indexFromJson(const nlohmann::json& json, std::size_t size)
{
    if (!json.is_number_unsigned() || json.get<std::size_t>() >= size)
        throw std::invalid_argument("a reference points at no node");
    return json.get<std::size_t>();
}

} // namespace beliefnet
