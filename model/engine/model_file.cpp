// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/model_file.h"

#include "model/engine/graph_json.h"
#include "model/engine/knowledge/rule_parser.h"
#include "model/engine/recipes.h"

#include <nlohmann/json.hpp>

namespace beliefnet {
namespace {

constexpr std::string_view modelFileFormat = "beliefnet-model";

nlohmann::json ontologyToJson(const Ontology& ontology)
{
    auto classes = nlohmann::json::array();
    for (const ClassId id : ontology.idsTopDown()) {
        if (id == anyClass || id == unlabelledClass)
            continue;
        const ClassDefinition& definition = ontology.definition(id);
        nlohmann::json& json = classes.emplace_back();
        json["name"] = definition.name;
        json["parent"] = ontology.name(definition.parent);
        if (definition.role)
            json["role"] = roleNames.of(*definition.role);
        if (definition.baseline)
            json["baseline"] = definition.baseline->value();
    }
    return classes;
}

Ontology ontologyFromJson(const nlohmann::json& classes)
{
    Ontology ontology;
    if (ontology.size() + classes.size() > Ontology::maximumSize)
        throw std::invalid_argument("there are too many classes");
    std::vector<int> depths(ontology.size());
    for (const auto& json : classes) {
        ClassDefinition definition{json.at("name"), classFromJson(json.at("parent"), ontology)};
        if (definition.name.empty() || ontology.find(definition.name))
            throw std::invalid_argument("the class name \"" + definition.name + "\" is empty or taken");
        depths.push_back(depths[indexOf(definition.parent)] + 1);
        if (depths.back() > Ontology::maximumDepth)
            throw std::invalid_argument("the classes are nested too deeply");
        if (json.contains("role"))
            definition.role = required(roleNames.find(json.at("role").get<std::string>()), "role");
        if (json.contains("baseline"))
            definition.baseline = levelFromJson(json.at("baseline"));
        ontology.add(definition);
    }
    return ontology;
}

Rule ruleFromJson(const nlohmann::json& json, const Ontology& ontology)
{
    const auto text = json.at("text").get<std::string>();
    const auto statement = parseStatement(text, ontology);
    if (!statement)
        throw std::invalid_argument("the rule \"" + text.substr(0, maximumRuleBytes) + "\" cannot be read");
    return {static_cast<RuleId>(countFromJson(json.at("id"))),
            required(ruleKindNames.find(json.at("kind").get<std::string>()), "kind of rule"), *statement,
            statement->text(ontology)};
}

} // namespace

std::string writeModelFile(const ModelFile& file)
{
    nlohmann::json json{{"format", modelFileFormat}, {"version", modelFileVersion}, {"tau", file.tau.value}};
    json["classes"] = ontologyToJson(file.knowledge.ontology);
    auto& rules = json["rules"] = nlohmann::json::array();
    for (const Rule& rule : file.knowledge.rules)
        rules.push_back({{"id", rule.id}, {"kind", ruleKindNames.of(rule.kind)}, {"text", rule.text}});
    json["switched_off"] = file.knowledge.switchedOff;
    json["model"] = nlohmann::json::parse(modelToJson(*file.model, file.knowledge.ontology));
    return json.dump() + '\n';
}

tl::expected<ModelFile, std::string> readModelFile(std::string_view text)
{
    try {
        const nlohmann::json json = parseModelJson(text);
        if (!json.contains("format") || json.at("format") != std::string(modelFileFormat))
            return tl::make_unexpected("it is not a BeliefNet model file");
        if (json.at("version") != modelFileVersion)
            return tl::make_unexpected("its format version is " + json.at("version").dump() +
                                       ", but this program reads " + std::to_string(modelFileVersion));

        ModelFile file{
            .knowledge = {ontologyFromJson(json.at("classes"))},
            .tau = {static_cast<float>(numberFromJson(json.at("tau"), smallestTau.value, largestTau.value))}};
        for (const auto& rule : json.at("rules").get_ref<const nlohmann::json::array_t&>())
            file.knowledge.rules.push_back(ruleFromJson(rule, file.knowledge.ontology));
        file.knowledge.switchedOff = json.at("switched_off").get<BeliefKeys>();
        return modelFromJson(json.at("model").dump(), file.knowledge.ontology).map([&](ModelPointer model) {
            file.model = std::move(model);
            return std::move(file);
        });
    } catch (const std::exception& error) {
        return tl::make_unexpected(error.what());
    }
}

} // namespace beliefnet
