// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"

#include <tl/expected.hpp>

/// The one place that knows which recipes there are.
namespace beliefnet {

/// Builds a model from nothing. The same arguments give the same model, and no samples give the baseline levels.
/// Every sample's class is rateable. Returns null if the observer cancels.
ModelPointer train(std::span<const Sample> samples, const Knowledge& knowledge, const TrainingOptions& options,
                   const TrainingObserver& observer = {});

/// Names its classes, so it can be read against any ontology that has them.
std::string modelToJson(const Model& model, const Ontology& ontology);

/// The error says, in English, what is malformed.
tl::expected<ModelPointer, std::string> modelFromJson(std::string_view text, const Ontology& ontology);

} // namespace beliefnet
