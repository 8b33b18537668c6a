// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

/// Makes the edits of classes and levels. Nothing changes until `Project::commit`.
namespace beliefnet {

/// What a person may say of a class.
struct ClassChoice {
    /// As typed.
    QString name;
    ClassId parent = anyClass;
    /// Where these are empty, they follow from the class's relatives.
    std::optional<Role> role;
    std::optional<Level> baseline;
};

/// Changes the class, or adds one if there is no `id`. A move that changes what a red line covers needs a reason.
Result<Edit> putClass(const Contents& contents, std::optional<ClassId> id, const ClassChoice& choice,
                      const QString& reason = {});
/// Whether a red line names a class that `id` would leave or enter under that parent.
bool moveTouchesRedLine(const Knowledge& knowledge, ClassId id, ClassId parent);

/// Every level needs a name. Speeds may not rise with the level, and are 0 exactly from the impassable level up.
Result<Edit> changeScale(const LevelScale& scale);

} // namespace beliefnet
