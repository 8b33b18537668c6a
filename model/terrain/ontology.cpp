// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/terrain/ontology.h"

#include <numeric>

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

    resolve();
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
    while (id != ancestor && id != anyClass)
        id = parent(id);
    return id == ancestor;
}

int Ontology::depth(ClassId id) const
{
    int steps = 0;
    for (; id != anyClass && steps <= maximumDepth; id = parent(id))
        ++steps;
    return steps;
}

std::vector<ClassId> Ontology::idsTopDown() const
{
    std::vector<ClassId> order;
    std::vector<bool> isTaken(size());
    for (const ClassId last : ids()) {
        const auto first = std::ssize(order);
        for (ClassId id = last; !isTaken[indexOf(id)]; id = parent(id)) {
            isTaken[indexOf(id)] = true;
            order.push_back(id);
        }
        std::reverse(order.begin() + first, order.end());
    }
    return order;
}

bool Ontology::redefine(const std::vector<ClassDefinition>& definitions)
{
    for (const ClassDefinition& changed : definitions) {
        const auto id = find(changed.name);
        if (!id || *id == anyClass || *id == unlabelledClass)
            return false;
        m_idByName.erase(definition(*id).newName);
        m_classes[indexOf(*id)].definition = changed;
        // A class that was made with that name since the renaming keeps it.
        if (!changed.newName.empty() && !m_idByName.emplace(changed.newName, *id).second)
            m_classes[indexOf(*id)].definition.newName.clear();
    }
    if (std::ranges::any_of(ids(), [&](ClassId id) { return depth(id) > maximumDepth; }))
        return false;
    resolve();
    return true;
}

Ontology Ontology::withShownNames() const
{
    Ontology shown = *this;
    for (const ClassId id : ids())
        shown.m_classes[indexOf(id)].definition.name = shownName(id);
    return shown;
}

std::optional<Level> Ontology::hazardFloor(ClassId id) const
{
    if (role(id) == Role::Mobile)
        return keepClearLevel;
    return baseline(id) >= impassableLevel ? baseline(id) : std::nullopt;
}

void Ontology::resolve()
{
    struct Descendants {
        std::array<int, Level::count> baselines{};
        std::array<int, roleNames.all.size()> roles{};
    };
    std::vector<Descendants> below(size());
    for (const Entry& each : m_classes) {
        const ClassDefinition& stated = each.definition;
        for (ClassId id = stated.parent; id != anyClass; id = parent(id)) {
            if (stated.baseline)
                ++below[indexOf(id)].baselines[stated.baseline->index()];
            if (stated.role)
                ++below[indexOf(id)].roles[indexOf(*stated.role)];
        }
    }
    const auto water = find("water");
    for (const ClassId id : idsTopDown()) {
        Entry& resolved = m_classes[indexOf(id)];
        const auto& [baselines, roles] = below[indexOf(id)];
        resolved.baseline = baseline(parent(id));
        int untilMedian = std::accumulate(baselines.begin(), baselines.end(), 0) / 2;
        for (const Level level : allLevels) {
            if (untilMedian >= 0 && untilMedian < baselines[level.index()])
                resolved.baseline = level;
            untilMedian -= baselines[level.index()];
        }
        if (resolved.definition.baseline)
            resolved.baseline = resolved.definition.baseline;

        const auto* const commonest = std::ranges::max_element(roles);
        Role inferred = *commonest > 0 ? static_cast<Role>(commonest - roles.begin()) : role(parent(id));
        if (roles[indexOf(Role::Mobile)] > 0)
            inferred = Role::Mobile;
        resolved.role = resolved.definition.role.value_or(inferred);
        resolved.isPlainGround =
            role(id) == Role::Surface && baseline(id) && !hazardFloor(id) && !(water && isA(id, *water));
    }
}

} // namespace beliefnet
