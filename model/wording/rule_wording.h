// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/knowledge.h"

#include <tl/expected.hpp>

#include <QString>

namespace beliefnet {

/// Parses a rule in any letter case and spacing. The error names the column, the word and what was expected there.
tl::expected<Statement, QString> readStatement(const QString& typed, const Ontology& ontology);

/// The statement as a person would type it, with renamed classes under their new names.
QString ruleSpelling(const Statement& statement, const Ontology& ontology);

/// "Grass is at least 6 with water within 2 m and wet ground"
QString statementSentence(const Statement& statement, const Ontology& ontology);

/// What the labels say of a rule. `evidence` is null if the model was trained before the rule was added.
QString verdictPhrase(const Rule& rule, const Evidence* evidence);

} // namespace beliefnet
