// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/predicate.h"

/// What the recipe sees of a context, and which layers answer for its class.
namespace beliefnet::refined {

/// The predicates that are true of a context, each once; the traits come first, in the order of `allTraits()`. A
/// neighbour counts under its class and that class's ancestors, and the strongest owns a predicate that several give.
std::vector<Observation> observe(const Context& context, const Ontology& ontology);

/// How large a weight this kind of predicate is expected to earn, beside a trait's 1. Penalties are divided by it.
double scaleOf(const Predicate& predicate);
inline constexpr double pairScale = 0.7;

/// The two share no layer and are fitted apart, so that labels on trees or water never move a trail.
enum class Family : std::uint8_t { Ground, Other };
inline constexpr Names<Family, 2> familyNames{{"ground", "other"}};

Family familyOf(ClassId classId, const Ontology& ontology);

/// The classes whose layers add up for this one: itself, its ancestors of the same family, and for ground `anyClass`.
std::vector<ClassId> lineageOf(ClassId classId, const Ontology& ontology);

} // namespace beliefnet::refined
