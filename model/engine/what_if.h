// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/assessment.h"

namespace beliefnet {

/// One imagined change to a context.
struct Supposition {
    struct SetTag {
        Tag tag;
        bool operator==(const SetTag&) const = default;
    };
    struct UnsetTag {
        std::string key;
        bool operator==(const UnsetTag&) const = default;
    };
    struct MoveNeighbour {
        RegionId region{};
        Metres gap;
        bool operator==(const MoveNeighbour&) const = default;
    };
    struct RemoveNeighbour {
        RegionId region{};
        bool operator==(const RemoveNeighbour&) const = default;
    };

    std::variant<SetTag, UnsetTag, MoveNeighbour, RemoveNeighbour> change;

    bool operator==(const Supposition&) const = default;
};

/// What can be moved or removed: the neighbours, then the nearest of each class that is not one.
std::vector<Neighbour> movableThings(const Context& context);

/// The context after the changes, in order; one naming a region that it lacks does nothing. A thing moved away loses
/// its border, and one moved into touch gains a typical one. Beyond tau a context knows only the nearest of each class,
/// so nothing there takes the place of a thing that is removed.
Context suppose(const Context& context, std::span<const Supposition> suppositions);

struct LevelFlip {
    Supposition supposition;
    Level level;
};

/// Single changes that alter the model's level: for each thing the shortest move each way, and its removal; and each
/// change of a tag to one of `knownTags`, or to unset. Smallest first, where a tag counts as a move of tau and a
/// removal comes last. Moves are tried in steps of 0.1 m, and of 0.5 m beyond tau.
std::vector<LevelFlip> smallestFlips(const Model& model, const Knowledge& knowledge, const Context& context,
                                     const std::vector<Tag>& knownTags);

} // namespace beliefnet
