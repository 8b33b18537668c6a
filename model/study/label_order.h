// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/recipes.h"
#include "model/study/splits.h"

/// Which regions are worth a person's time.
namespace beliefnet::study {

/// Up to `count` of the `candidates`, each the one whose label would then remove the most doubt about all the others
/// (greedy A-optimal design, under the refined recipe's prior). The order does not depend on the levels that are given.
/// Hazards, whose level is all but fixed, are left out. Time and memory grow with the square of the two lists' size.
Indices mostInformative(std::span<const Context* const> candidates, std::span<const Context* const> labelled,
                        const Ontology& ontology, std::size_t count);

struct Suspect {
    std::size_t example = 0;
    /// The mean level of a model that has seen no label of the example's frame.
    double expected = 0;
    /// Between that and the label, in levels.
    double gap = 0;
};

/// The widest gap first. Empty if the observer cancels.
std::vector<Suspect> rankSuspects(std::span<const Example> examples, const Knowledge& knowledge,
                                  const TrainingOptions& options, const TrainingObserver& observer = {});

} // namespace beliefnet::study
