// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/belief_graph.h"

/// What the recipe sees of a context, and which layers answer for its class.
namespace beliefnet::refined {

/// Stands for one that has not been looked up, or that the network lacks. It is beyond all others.
inline constexpr InputId unknownInput{UINT32_MAX};

/// An `Observation` that is quick to make. It refers to its context.
struct Sighting {
    /// Numbers the predicates other than tags.
    std::uint32_t code = 0;
    InputId input = unknownInput;
    double strength = 1;
    const Neighbour* neighbour = nullptr;
    const Tags::Map::value_type* tag = nullptr;

    bool isTrait() const { return !tag && code < traitCount; }
    Predicate predicate() const;
    Observation observation() const;
};

/// The predicates that are true of a context, each once; the traits come first, in the order of `allTraits()`. A
/// neighbour counts under its class and that class's ancestors, and the strongest owns a predicate that several give.
std::vector<Sighting> sight(const Context& context, const Ontology& ontology);
std::vector<Observation> observe(const Context& context, const Ontology& ontology);

/// Finds the inputs of sightings.
class InputIndex
{
public:
    void add(const Predicate& predicate, InputId input);
    InputId find(const Sighting& sighting) const
    {
        if (sighting.tag)
            return findTag(sighting.tag->first, sighting.tag->second);
        return sighting.code < m_byCode.size() ? m_byCode[sighting.code] : unknownInput;
    }

private:
    InputId findTag(const std::string& key, const std::string& value) const;

    struct TagInput {
        Tag tag;
        InputId input{};
    };

    std::vector<InputId> m_byCode;
    std::unordered_multimap<std::size_t, TagInput> m_byTagHash;
};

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
