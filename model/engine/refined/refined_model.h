// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"

/// The default recipe: beliefs shift the level, in layers that follow the ontology. `docs/engine.md` describes it.
namespace beliefnet::refined {

/// Null if the observer cancels.
ModelPointer trainModel(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                        const TrainingObserver& observer);

/// Throws on malformed input.
ModelPointer readModel(const nlohmann::json& network, const Ontology& ontology, EvidenceByRule evidence);

} // namespace beliefnet::refined
