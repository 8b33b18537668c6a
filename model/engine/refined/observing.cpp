// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/refined/observing.h"

namespace beliefnet::refined {
namespace {

/// The shares of the outline at which a border, and contact with something mobile, count in full.
constexpr double fullBorder = 0.5;
constexpr double fullContact = 0.15;

/// Trails, ground and plants are near almost everything, so only their borders tell.
bool isBackdrop(ClassId classId, const Ontology& ontology)
{
    while (ontology.parent(classId) != anyClass)
        classId = ontology.parent(classId);
    const std::string_view name = ontology.name(classId);
    return name == "vegetation" || name == "trail" || name == "ground";
}

template <typename Kind>
void keepStrongest(std::vector<Observation>& observations, Kind predicate, double strength, const Neighbour& neighbour)
{
    if (strength <= 0)
        return;
    strength = std::min(1.0, strength);
    for (auto known = observations.rbegin(); known != observations.rend() && known->neighbour; ++known) {
        if (const auto* same = std::get_if<Kind>(&known->predicate); same && *same == predicate) {
            if (strength > known->strength)
                *known = {predicate, strength, neighbour};
            return;
        }
    }
    observations.emplace_back(predicate, strength, neighbour);
}

} // namespace

std::vector<Observation> observe(const Context& context, const Ontology& ontology)
{
    std::vector<Observation> observations;
    observations.reserve(measureCount + context.tags.size() + 3 * context.neighbours.size());
    for (const Trait& trait : allTraits()) {
        if (const float strength = trait.strength(context.measurements); strength > 0)
            observations.emplace_back(TraitPredicate{&trait}, strength);
    }
    for (const auto& [key, value] : context.tags)
        observations.emplace_back(Tag{key, value});
    for (const Neighbour& neighbour : context.neighbours) {
        const double nearness =
            isBackdrop(neighbour.classId, ontology) ? 0 : 1.0 - double{neighbour.gap.value} / context.tau.value;
        for (ClassId id = neighbour.classId; id != anyClass; id = ontology.parent(id)) {
            // Lawn and forest alike are vegetation, which therefore says nothing.
            if (std::string_view(ontology.name(id)) != "vegetation")
                keepStrongest(observations, BorderPredicate{id}, neighbour.sharedBorder / fullBorder, neighbour);
            keepStrongest(observations, NeighbourPredicate{id}, nearness, neighbour);
        }
        if (ontology.role(neighbour.classId) == Role::Mobile)
            keepStrongest(observations, ContactPredicate{}, neighbour.sharedBorder / fullContact, neighbour);
    }
    return observations;
}

double scaleOf(const Predicate& predicate)
{
    if (std::holds_alternative<TraitPredicate>(predicate))
        return 1;
    if (std::holds_alternative<Tag>(predicate))
        return 0.45;
    return std::holds_alternative<ContactPredicate>(predicate) ? 4 : 0.7;
}

Family familyOf(ClassId classId, const Ontology& ontology)
{
    return ontology.isPlainGround(classId) ? Family::Ground : Family::Other;
}

std::vector<ClassId> lineageOf(ClassId classId, const Ontology& ontology)
{
    const Family family = familyOf(classId, ontology);
    std::vector<ClassId> lineage;
    lineage.reserve(4);
    for (ClassId id = classId; id != anyClass; id = ontology.parent(id)) {
        if (id == classId || familyOf(id, ontology) == family)
            lineage.push_back(id);
    }
    if (family == Family::Ground)
        lineage.push_back(anyClass);
    return lineage;
}

} // namespace beliefnet::refined
