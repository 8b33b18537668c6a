// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"

#include <variant>

namespace beliefnet {

/// A neighbour of this class is in the context; if a relation is given, lying that way.
struct NeighbourPredicate {
    ClassId classId{};
    std::optional<Relation> relation;

    auto operator<=>(const NeighbourPredicate&) const = default;
};

/// A neighbour of this class shares part of the target's outline.
struct BorderPredicate {
    ClassId classId{};

    auto operator<=>(const BorderPredicate&) const = default;
};

/// Something mobile is on or against the target.
struct ContactPredicate {
    auto operator<=>(const ContactPredicate&) const = default;
};

/// The target itself has this trait, to some degree.
struct TraitPredicate {
    /// One of `allTraits()`.
    const Trait* trait = nullptr;

    auto operator<=>(const TraitPredicate&) const = default;
};

/// An atomic statement about a context: what an input node stands for.
using Predicate = std::variant<NeighbourPredicate, Tag, BorderPredicate, ContactPredicate, TraitPredicate>;

struct PredicateHash {
    std::size_t operator()(const Predicate& predicate) const;
};

/// The class that a neighbour or border predicate names.
std::optional<ClassId> classNamedBy(const Predicate& predicate);

/// A spelling by names, not ids, that tells predicates apart: `near water`, `ground:wet`, `rough`.
std::string predicateKey(const Predicate& predicate, const Ontology& ontology);

/// A predicate that is true of a context.
struct Observation {
    Predicate predicate;
    /// Above 0, at most 1.
    double strength = 1;
    /// The region that makes a neighbour, border or contact predicate true.
    std::optional<Neighbour> neighbour;

    bool sharesNeighbourWith(const Observation& other) const
    {
        return neighbour && other.neighbour && neighbour->region == other.neighbour->region;
    }
};

} // namespace beliefnet
