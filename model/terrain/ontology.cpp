// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/terrain/ontology.h"

namespace beliefnet {

Ontology::Ontology()
{
    for (const char* name : {"any", "unlabelled"}) {
        m_idByName.emplace(name, static_cast<ClassId>(m_classes.size()));
        m_classes.emplace_back().definition.name = name;
    }
}

ClassId Ontology::add(const ClassDefinition& definition)
{
    const auto [position, isNew] = m_idByName.emplace(definition.name, static_cast<ClassId>(m_classes.size()));
    if (!isNew)
        return position->second;
    m_classes.emplace_back().definition = definition;

    ClassId family = position->second;
    while (parent(family) != anyClass)
        family = parent(family);
    for (const ClassId id : ids()) {
        if (isA(id, family))
            resolve(id);
    }
    return position->second;
}

ClassId Ontology::addWithAncestors(const std::string& name, Role role, std::optional<Level> baseline)
{
    ClassId parent = anyClass;
    for (auto end = name.find('_'); end != std::string::npos; end = name.find('_', end + 1))
        parent = add({.name = name.substr(0, end), .parent = parent});
    return add({name, parent, role, baseline});
}

std::optional<ClassId> Ontology::find(std::string_view name) const
{
    const auto position = m_idByName.find(name);
    return position == m_idByName.end() ? std::nullopt : std::optional(position->second);
}

std::vector<ClassId> Ontology::ids() const
{
    std::vector<ClassId> result(size());
    for (std::size_t index = 0; index < result.size(); ++index)
        result[index] = static_cast<ClassId>(index);
    return result;
}

bool Ontology::isA(ClassId id, ClassId ancestor) const
{
    while (id > ancestor)
        id = parent(id);
    return id == ancestor;
}

std::optional<Level> Ontology::hazardFloor(ClassId id) const
{
    if (role(id) == Role::Mobile)
        return keepClearLevel;
    return baseline(id) >= impassableLevel ? baseline(id) : std::nullopt;
}

bool Ontology::isPlainGround(ClassId id) const
{
    const auto water = find("water");
    return role(id) == Role::Surface && baseline(id) && !hazardFloor(id) && !(water && isA(id, *water));
}

void Ontology::resolve(ClassId id)
{
    std::vector<Level> baselines;
    std::map<Role, int> roleCounts;
    for (std::size_t index = indexOf(id) + 1; index < size(); ++index) {
        if (!isA(static_cast<ClassId>(index), id))
            continue;
        const ClassDefinition& descendant = m_classes[index].definition;
        if (descendant.baseline)
            baselines.push_back(*descendant.baseline);
        if (descendant.role)
            ++roleCounts[*descendant.role];
    }

    Entry& resolved = m_classes[indexOf(id)];
    resolved.baseline = baseline(parent(id));
    if (!baselines.empty()) {
        std::ranges::sort(baselines);
        resolved.baseline = baselines[baselines.size() / 2];
    }
    if (resolved.definition.baseline)
        resolved.baseline = resolved.definition.baseline;

    Role inferred = role(parent(id));
    if (roleCounts.contains(Role::Mobile))
        inferred = Role::Mobile;
    else if (!roleCounts.empty())
        inferred = std::ranges::max_element(roleCounts, {}, [](const auto& count) { return count.second; })->first;
    resolved.role = resolved.definition.role.value_or(inferred);
}

} // namespace beliefnet
