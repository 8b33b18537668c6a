// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"

#include <tl/expected.hpp>

namespace beliefnet {

inline constexpr int modelFileVersion = 1;

/// A model with all else that it takes to assess a context.
struct ModelFile {
    ModelPointer model;
    /// Its ontology is the one that the model's class ids belong to.
    Knowledge knowledge;
    /// What contexts must be built with.
    Metres tau = defaultTau;
};

/// JSON, as `docs/engine.md` describes. The model is not null.
std::string writeModelFile(const ModelFile& file);

/// Takes any text. The error says, in English, what is wrong with it.
tl::expected<ModelFile, std::string> readModelFile(std::string_view text);

} // namespace beliefnet
