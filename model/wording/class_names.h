// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/ontology.h"

#include <QString>

namespace beliefnet {

/// "tall grass" for `vegetation_grass_tall`. A user's own class reads as its name, with spaces.
QString classPhrase(ClassId id, const Ontology& ontology);
/// "a small puddle", but "tall grass".
QString classWithArticle(ClassId id, const Ontology& ontology);

} // namespace beliefnet
