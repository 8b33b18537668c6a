// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/explanation_boxes.h"
#include "views/paint/figure_export.h"
#include "views/paint/theme.h"

#include <set>

namespace beliefnet {

/// The `lit` boxes and their edges stand out. The critical path is marked by heavy outlines.
void paintExplanation(QPainter& painter, const ExplanationLayout& layout, const Theme& theme,
                      const std::set<std::size_t>& lit = {});

/// On white, with the summary sentence as a title.
Figure explanationFigure(const ExplanationWording& wording, const ShownTerms& shown, const LevelScale& scale);
/// That figure, or DOT, by the file's ending.
Result<> exportExplanation(const QString& path, const ExplanationWording& wording, const ShownTerms& shown,
                           const LevelScale& scale);

} // namespace beliefnet
