// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/belief_graph.h"

#include <nlohmann/json_fwd.hpp>

#include <stdexcept>

/// The parts of model JSON that recipes share. Readers throw on malformed input; `modelFromJson` makes that a value.
namespace beliefnet {

/// Refuses nesting far deeper than any model has, which would overflow the stack when copied.
nlohmann::json parseModelJson(std::string_view text);

nlohmann::json graphToJson(const BeliefGraph& graph, const Ontology& ontology);
BeliefGraph graphFromJson(const nlohmann::json& json, const Ontology& ontology);

template <typename Value>
Value required(std::optional<Value> value, const std::string& what)
{
    if (!value)
        throw std::invalid_argument("unknown " + what);
    return *value;
}

ClassId classFromJson(const nlohmann::json& json, const Ontology& ontology);
Level levelFromJson(const nlohmann::json& json);
double numberFromJson(const nlohmann::json& json, double lowest, double highest);
int countFromJson(const nlohmann::json& json);
/// A position in a list of `size` items.
std::size_t indexFromJson(const nlohmann::json& json, std::size_t size);

} // namespace beliefnet
