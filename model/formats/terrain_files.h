// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level_scale.h"
#include "model/terrain/ontology.h"

/// The built-in tables in `resources/terrain`.
namespace beliefnet {

/// The 72 classes, with the inner classes that their names imply.
const Ontology& standardOntology();
const LevelScale& standardScale();

} // namespace beliefnet
