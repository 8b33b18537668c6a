// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/knowledge.h"
#include "model/engine/options.h"

namespace beliefnet::study {

/// All that a system may learn from. The contexts that it is then asked about come without their labels.
struct Lesson {
    std::span<const Sample> samples;
    const Knowledge& knowledge;
    /// Comparators read only the seed.
    TrainingOptions options;
    /// May be empty. Once it is true, a system may stop early, and its answers mean nothing.
    std::function<bool()> cancelCheck;

    bool isCancelled() const { return cancelCheck && cancelCheck(); }
    /// Unrated ground counts as impassable, as it does on a route.
    Level baseline(ClassId id) const { return knowledge.ontology.baseline(id).value_or(impassableLevel); }
};

using Questions = std::span<const Context>;

} // namespace beliefnet::study
