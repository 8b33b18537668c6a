// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/explanation_layout.h"

#include <QJsonObject>

#include <set>

namespace beliefnet {

/// The beliefs that are drawn with the belief they extend. Any other is folded: it takes its edges straight from the
/// inputs of its whole chain. With no set at all, none is folded.
using Unfolded = std::optional<std::set<NodeIndex>>;

/// The boxes and edges of the shown terms, with their text but no geometry yet.
ExplanationLayout explanationBoxes(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale,
                                   const Unfolded& unfolded = {});

/// The same from what `explanationJson` wrote.
ExplanationLayout storedExplanationBoxes(const QJsonObject& json);

} // namespace beliefnet
