// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/context/predicate.h"

namespace beliefnet {

std::size_t PredicateHash::operator()(const Predicate& predicate) const
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return std::hash<std::string>{}(tag->value) + tag->key.size();
    const auto* trait = std::get_if<TraitPredicate>(&predicate);
    const std::size_t subject = trait ? indexOf(*trait->trait) : indexOf(classNamedBy(predicate).value_or(anyClass));
    return subject * std::variant_size_v<Predicate> + predicate.index();
}

std::optional<ClassId> classNamedBy(const Predicate& predicate)
{
    if (const auto* neighbour = std::get_if<NeighbourPredicate>(&predicate))
        return neighbour->classId;
    if (const auto* border = std::get_if<BorderPredicate>(&predicate))
        return border->classId;
    return std::nullopt;
}

std::string predicateKey(const Predicate& predicate, const Ontology& ontology)
{
    if (const auto* tag = std::get_if<Tag>(&predicate))
        return tag->key + ':' + tag->value;
    if (const auto* trait = std::get_if<TraitPredicate>(&predicate))
        return std::string(trait->trait->word);
    if (const auto* border = std::get_if<BorderPredicate>(&predicate))
        return "borders " + ontology.name(border->classId);
    const auto* neighbour = std::get_if<NeighbourPredicate>(&predicate);
    if (!neighbour)
        return "contact";
    std::string key = "near " + ontology.name(neighbour->classId);
    if (neighbour->relation)
        key.append(" ").append(relationNames.of(*neighbour->relation));
    return key;
}

} // namespace beliefnet
