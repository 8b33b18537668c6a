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

/// The traits have the first codes, and each class has two after this one.
constexpr std::uint32_t contactCode = traitCount;

std::uint32_t borderCode(ClassId classId)
{
    return contactCode + 1 + 2 * static_cast<std::uint32_t>(classId);
}

std::uint32_t nearCode(ClassId classId)
{
    return borderCode(classId) + 1;
}

std::size_t hashOfTag(std::string_view key, std::string_view value)
{
    return std::hash<std::string_view>{}(value) + key.size();
}

void keepStrongest(std::vector<Sighting>& sightings, std::uint32_t code, double strength, const Neighbour& neighbour)
{
    const Sighting seen{.code = code, .strength = std::min(1.0, strength), .neighbour = &neighbour};
    for (auto known = sightings.rbegin(); known != sightings.rend() && known->neighbour; ++known) {
        if (known->code == code) {
            if (seen.strength > known->strength)
                *known = seen;
            return;
        }
    }
    sightings.push_back(seen);
}

void sightNeighbour(std::vector<Sighting>& sightings, const Neighbour& neighbour, Metres tau, const Ontology& ontology)
{
    if (neighbour.sharedBorder > 0) {
        for (ClassId id = neighbour.classId; id != anyClass; id = ontology.parent(id)) {
            // Lawn and forest alike are vegetation, which therefore says nothing.
            if (std::string_view(ontology.name(id)) != "vegetation")
                keepStrongest(sightings, borderCode(id), neighbour.sharedBorder / fullBorder, neighbour);
        }
        if (ontology.role(neighbour.classId) == Role::Mobile)
            keepStrongest(sightings, contactCode, neighbour.sharedBorder / fullContact, neighbour);
    }
    if (const double nearness = 1.0 - double{neighbour.gap.value} / tau.value;
        nearness > 0 && !isBackdrop(neighbour.classId, ontology)) {
        for (ClassId id = neighbour.classId; id != anyClass; id = ontology.parent(id))
            keepStrongest(sightings, nearCode(id), nearness, neighbour);
    }
}

} // namespace

Predicate Sighting::predicate() const
{
    if (tag)
        return Tag{tag->first, tag->second};
    if (isTrait())
        return TraitPredicate{&allTraits()[code]};
    if (code == contactCode)
        return ContactPredicate{};
    const auto classId = static_cast<ClassId>((code - borderCode(anyClass)) / 2);
    return code == borderCode(classId) ? Predicate(BorderPredicate{classId}) : NeighbourPredicate{classId};
}

Observation Sighting::observation() const
{
    return {predicate(), strength, neighbour ? std::optional(*neighbour) : std::nullopt};
}

std::vector<Sighting> sight(const Context& context, const Ontology& ontology)
{
    // Few contexts need more, and the allocator is much quicker below a kilobyte.
    std::vector<Sighting> sightings;
    sightings.reserve(32);
    sightings.resize(traitCount);
    // Which traits are present cannot be foretold, so each is written down and only the count depends on it.
    std::size_t count = 0;
    for (std::uint32_t code = 0; const Trait& trait : allTraits()) {
        const float ramp = trait.ramp(context.measurements);
        sightings[count].code = code++;
        sightings[count].strength = ramp;
        count += ramp > 0 ? 1 : 0;
    }
    sightings.resize(count);
    for (Sighting& sighting : sightings)
        sighting.strength = std::min(sighting.strength, 1.0);
    for (const auto& tag : context.tags)
        sightings.push_back({.tag = &tag});
    for (const Neighbour& neighbour : context.neighbours)
        sightNeighbour(sightings, neighbour, context.tau, ontology);
    return sightings;
}

std::vector<Observation> observe(const Context& context, const Ontology& ontology)
{
    std::vector<Observation> observations;
    for (const Sighting& sighting : sight(context, ontology))
        observations.push_back(sighting.observation());
    return observations;
}

void InputIndex::add(const Predicate& predicate, InputId input)
{
    std::size_t code = contactCode;
    if (const auto* tag = std::get_if<Tag>(&predicate)) {
        m_byTagHash.emplace(hashOfTag(tag->key, tag->value), TagInput{*tag, input});
        return;
    }
    if (const auto* neighbour = std::get_if<NeighbourPredicate>(&predicate)) {
        if (neighbour->relation)
            return;
        code = nearCode(neighbour->classId);
    } else if (const auto* border = std::get_if<BorderPredicate>(&predicate)) {
        code = borderCode(border->classId);
    } else if (const auto* trait = std::get_if<TraitPredicate>(&predicate)) {
        code = indexOf(*trait->trait);
    }
    m_byCode.resize(std::max(m_byCode.size(), code + 1), unknownInput);
    m_byCode[code] = input;
}

InputId InputIndex::findTag(const std::string& key, const std::string& value) const
{
    for (auto [known, end] = m_byTagHash.equal_range(hashOfTag(key, value)); known != end; ++known) {
        if (known->second.tag.key == key && known->second.tag.value == value)
            return known->second.input;
    }
    return unknownInput;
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
