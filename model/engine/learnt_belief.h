// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/predicate.h"

#include <span>

namespace beliefnet {

/// One thing that a model has learnt: where all the parts are true of a region in its scope, it moves the level.
struct LearntBelief {
    /// The same after a retraining, and in any ontology with these names.
    std::string key;
    /// The class whose layer holds it. Under `refined`, `anyClass` stands for all dry, passable ground.
    ClassId scope{};
    std::vector<Predicate> parts;
    /// Under `refined`, the shift in levels at full firing; under `published`, the weight towards `level`.
    double strength = 0;
    /// Only under `published`.
    std::optional<Level> level;
    /// It is there to make one correction hold, and fires only in contexts of that very class much like it.
    bool isCorrection = false;
};

/// `scope: part & part`, whatever the order of the parts.
std::string beliefKey(ClassId scope, std::span<const Predicate> parts, const Ontology& ontology);

void sortStrongestFirst(std::vector<LearntBelief>& beliefs);

} // namespace beliefnet
