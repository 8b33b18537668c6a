// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"

/// The recipe of Scott, Zolotas and Xing, "BeliefNet", 2026, sections 3.4 to 4.5.
namespace beliefnet::published {

/// Null if the observer cancels.
ModelPointer trainModel(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                        const TrainingObserver& observer);

/// Throws on malformed input.
ModelPointer readModel(const nlohmann::json& network, const Ontology& ontology, EvidenceByRule evidence);

} // namespace beliefnet::published
