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

/// An atomic statement about a context: what an input node stands for.
using Predicate = std::variant<NeighbourPredicate, Tag>;

/// A predicate that is true of a context.
struct Observation {
    Predicate predicate;
    /// Above 0, at most 1.
    double strength = 1;
    /// The region that makes a neighbour predicate true.
    std::optional<Neighbour> neighbour;
};

} // namespace beliefnet
