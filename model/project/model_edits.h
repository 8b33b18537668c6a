// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

/// Makes the edits of beliefs and model versions. Nothing changes until `Project::commit`.
namespace beliefnet {

/// `phrase` is what the history calls the belief.
Edit switchBelief(const std::string& key, const QString& phrase, bool isOn);

/// Returns to that version and its settings, and turns automatic retraining off.
Edit rollBack(ModelNumber number, const StoredModel& version);

/// The present model with the project's ontology, rules and tau.
QByteArray exportModel(const Snapshot& snapshot);

/// Takes the file's model and tau, adds the classes and rules that the project lacks, and turns automatic retraining
/// off. None of the project's own rules is removed. New rules are numbered from `firstRuleId`.
Result<Edit> importModel(const Snapshot& snapshot, const QString& path, RuleId firstRuleId);

} // namespace beliefnet
