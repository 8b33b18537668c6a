// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/predicate.h"
#include "model/terrain/level_scale.h"
#include "model/wording/class_names.h"
#include "model/wording/tag_names.h"

/// Short phrases in lower case, to stand alone or inside a sentence.
namespace beliefnet {

/// How far the distances in a frame can be trusted.
enum class Precision : std::uint8_t { Measured, Estimated };

QString capitalised(QString phrase);
/// "a, b and c"
QString listPhrase(const QStringList& items);

/// "0.4 m", or "~2 m" if estimated, or "touching".
QString gapPhrase(Metres gap, Precision precision);
QString relationPhrase(Relation relation);
/// "rough texture"
QString traitPhrase(const Trait& trait);
QString predicatePhrase(const Predicate& predicate, const Ontology& ontology);
/// "puddle 0.4 m to the right"
QString observationPhrase(const Observation& observation, const Ontology& ontology, Precision precision);
/// "a puddle 0.4 m to the right", to go inside a sentence.
QString neighbourPhrase(const Neighbour& neighbour, const Ontology& ontology, Precision precision);

/// A standard name is stored in English and shown translated.
QString levelName(const LevelMeaning& meaning);
/// "60% speed · medium caution"
QString levelDemands(const LevelMeaning& meaning);
/// "+0.42", with a true minus sign.
QString signedNumber(double value);

} // namespace beliefnet
