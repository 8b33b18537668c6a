// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

#include <set>

/// Makes the edits of tags, rules and settings. Nothing changes until `Project::commit`.
namespace beliefnet {

/// Sets one tag on the frames, or removes it if `value` is empty.
Result<Edit> setTag(const Snapshot& snapshot, const std::vector<FrameIndex>& frames, const QString& key,
                    const QString& value);

/// By key, in lower case: the values that the project uses, and some usual ones to start from.
std::map<QString, std::set<QString>> knownTagValues(const Contents& contents);

/// What to do with a row that names a frame which the data set lacks.
enum class UnknownFrames : std::uint8_t { Refuse, Skip };

/// All of the file or none. An empty cell leaves that tag as it is.
Result<Edit> importTags(const Snapshot& snapshot, const QString& path, UnknownFrames unknown = UnknownFrames::Refuse);
QByteArray exportTags(const Contents& contents);

/// Adds the rule, or changes the one that has this id. Changing a red line needs a reason.
Result<Edit> putRule(const Contents& contents, RuleId id, RuleKind kind, const QString& text,
                     const QString& reason = {});
/// Removing a red line needs a reason.
Result<Edit> removeRule(const Contents& contents, RuleId id, const QString& reason = {});

/// `detail` says, for the history, what was changed.
Edit changeSettings(const Settings& settings, const QString& detail);
Edit setAutomaticRetraining(bool isAutomatic);

} // namespace beliefnet
