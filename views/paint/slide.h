// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/exhibit.h"

namespace beliefnet {

/// What an audience sees at one moment.
struct Slide {
    QString title;
    /// Beside the title, and fainter.
    QString subtitle;
    QString caption;
    /// Such as "3 of 24".
    QString position;
    /// One, or two to compare. With none, `problem` says why, unless they are still loading.
    std::vector<Exhibit> exhibits;
    QString problem;
};

struct SlideLook {
    bool hasOverlay = true;
    bool isExplained = false;
};

/// Type and marks grow with `size`. Returns where each exhibit's picture went; null for one that is not shown.
std::vector<QRectF> paintSlide(QPainter& painter, const Slide& slide, QSizeF size, const Theme& theme, SlideLook look);

} // namespace beliefnet
