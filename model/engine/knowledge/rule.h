// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"

namespace beliefnet {

enum class RuleId : std::uint32_t {};

/// A mutable rule can be disproved by labels. An immutable one, a red line, cannot.
enum class RuleKind : std::uint8_t { Mutable, Immutable };
inline constexpr Names<RuleKind, 2> ruleKindNames{{"mutable", "immutable"}};

/// Ordered so that `and` is the minimum and `or` the maximum.
enum class Truth : std::uint8_t { False, Unknown, True };

/// What `near` means without `within`.
inline constexpr Metres defaultNearness{3};

struct Condition {
    enum class Kind : std::uint8_t { Or, And, Not, Near, HasTag, HasTrait };

    /// An `And` of no operands is the condition of a rule without `when`.
    Kind kind = Kind::And;
    std::vector<Condition> operands;
    ClassId nearClass{};
    std::optional<Metres> within;
    Tag tag;
    const Trait* trait = nullptr;

    bool isAlways() const { return kind == Kind::And && operands.empty(); }
    Truth truthIn(const Context& context, const Ontology& ontology) const;
    /// The `Near`, `HasTag` and `HasTrait` conditions in it, left to right.
    std::vector<const Condition*> leaves() const;
};

enum class Comparison : std::uint8_t { Exactly, AtLeast, AtMost };

/// `CLASS [when CONDITION] is [at least | at most] LEVEL`
struct Statement {
    ClassId target{};
    Condition condition;
    Comparison comparison = Comparison::Exactly;
    Level level;

    LevelRange allowed() const;
    /// The one spelling of this statement, which `parseStatement` reads back.
    std::string text(const Ontology& ontology) const;
};

struct Rule {
    RuleId id{};
    RuleKind kind = RuleKind::Mutable;
    Statement statement;
    /// `statement.text()`. Models know a rule by it.
    std::string text;

    bool isRedLine() const { return kind == RuleKind::Immutable; }
};

} // namespace beliefnet
