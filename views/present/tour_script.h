// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/slide.h"

namespace beliefnet {

/// One slide of the guided tour. Both functions are slow.
struct TourStep {
    QString title;
    /// What is done to the project first; may be null. A rule that it adds gets the given id.
    std::function<Result<Edit>(const Snapshot&, RuleId)> edit;
    /// From the project before the tour's latest edit, and after it with the model retrained.
    std::function<Result<Slide>(const Snapshot& before, const Snapshot& now)> slide;
};

/// The script picks places and makes edits. Each level, route and count that it states is the engine's answer.
std::vector<TourStep> tourScript();

/// Makes the trained project that the tour starts from: the sample drive, with one class left for it to teach.
Result<> createTourProject(const QString& path);

} // namespace beliefnet
