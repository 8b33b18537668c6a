// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"
#include "model/terrain/names.h"

#include <map>
#include <string>
#include <vector>

namespace beliefnet {

/// Valid for one ontology and for those grown from it. Files store names instead.
enum class ClassId : std::uint16_t {};

/// The root, which every class descends from.
inline constexpr ClassId anyClass{0};
/// Pixels that the mask gives no class. A label rates one such region; the class itself is never rated.
inline constexpr ClassId unlabelledClass{1};

enum class Role : std::uint8_t { Surface, Upright, Mobile, Background, Unknown };
inline constexpr Names<Role, 5> roleNames{{"surface", "upright", "mobile", "background", "unknown"}};

/// What is stated about a class. What is left out follows from its descendants, or else from its parent.
struct ClassDefinition {
    std::string name;
    ClassId parent = anyClass;
    std::optional<Role> role;
    std::optional<Level> baseline;
    /// What it has been renamed to. `name` stays for good, so that labels, rules and models need no rewriting.
    std::string newName;
    /// False for a class whose adding was undone. It stays, since stored models may name it.
    bool isListed = true;

    bool operator==(const ClassDefinition&) const = default;
};

/// The tree of terrain classes. A class keeps its id however it is edited.
class Ontology
{
public:
    static constexpr std::size_t maximumSize = 2000;
    static constexpr int maximumDepth = 32;

    Ontology();

    /// Returns the existing class, unchanged, if the name is taken.
    ClassId add(const ClassDefinition& definition);
    /// Adds `a_b_c` under `a_b` under `a`, making those as needed.
    ClassId addWithAncestors(const std::string& name, Role role, std::optional<Level> baseline);

    /// Replaces the definitions of these classes. False, and the ontology unfit for use, if one is missing or the
    /// tree would be too deep or have a loop.
    bool redefine(const std::vector<ClassDefinition>& definitions);

    /// By its name or its new name.
    std::optional<ClassId> find(std::string_view name) const;
    std::size_t size() const { return m_classes.size(); }
    std::vector<ClassId> ids() const;
    /// Each after its parent.
    std::vector<ClassId> idsTopDown() const;

    const ClassDefinition& definition(ClassId id) const { return entry(id).definition; }
    const std::string& name(ClassId id) const { return definition(id).name; }
    /// The name that people read and type.
    const std::string& shownName(ClassId id) const
    {
        return definition(id).newName.empty() ? name(id) : definition(id).newName;
    }
    /// A copy in which every name is the shown one, for spelling things out.
    Ontology withShownNames() const;
    /// 0 for the root. It stops counting past `maximumDepth`.
    int depth(ClassId id) const;
    ClassId parent(ClassId id) const { return definition(id).parent; }
    Role role(ClassId id) const { return entry(id).role; }
    /// An inner class takes the upper median of its descendants'. Empty for background and unrated classes.
    std::optional<Level> baseline(ClassId id) const { return entry(id).baseline; }

    /// True also when the two are the same class.
    bool isA(ClassId id, ClassId ancestor) const;
    /// The lowest level that a model may give: 10 for mobile classes, 9 for impassable ones, else none.
    std::optional<Level> hazardFloor(ClassId id) const;
    /// Dry, rated, passable surface: the only kind of patch that may vanish into a neighbour.
    bool isPlainGround(ClassId id) const { return entry(id).isPlainGround; }

private:
    struct Entry {
        ClassDefinition definition;
        Role role = Role::Unknown;
        std::optional<Level> baseline;
        bool isPlainGround = false;
    };

    const Entry& entry(ClassId id) const { return m_classes[indexOf(id)]; }
    void resolve();

    std::vector<Entry> m_classes;
    std::map<std::string, ClassId, std::less<>> m_idByName;
};

} // namespace beliefnet
