// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/review.h"
#include "views/paint/theme.h"

class QPainter;

namespace beliefnet {

/// A frame with its route and one region picked out, as slides and reports show it. Copies are cheap.
struct Exhibit {
    AssessedFrame frame;
    /// With or without the overlay.
    QImage picture;
    QImage overlay;
    std::shared_ptr<const FramePlan> plan;
    /// The plan's, unless an operator has set another goal.
    Route route;
    std::optional<RegionId> region;
    /// What sets it apart from the one beside it.
    QString title;

    /// The region's; empty for unrated ground too.
    std::optional<Level> level() const { return region ? frame.level(*region) : std::nullopt; }
    /// Why the region has its level, in a sentence.
    QString reason() const;
    /// Whose level it is: "Labelled by ...", or how sure the model is.
    QString source() const;
    /// "Route: 20 m · 7 s · worst level 4", or "Wait: ..."
    QString routeSummary() const;
};

/// Picks out the region at `pixel`, or else the main ground. Slow.
Result<Exhibit> makeExhibit(const Snapshot& snapshot, FrameIndex index, std::optional<Pixel> pixel = {});

/// "dry ground · summer"
QString tagsPhrase(const FrameTags& tags);

struct ExhibitLook {
    bool hasOverlay = true;
    /// Of badges and captions, against those in the window.
    double markScale = 1;
};

/// The picture and the route fill `rect`. Only the region and what its reason names get captions.
void paintExhibit(QPainter& painter, const Exhibit& exhibit, const QRectF& rect, ExhibitLook look);
void paintExhibitFromAbove(QPainter& painter, const Exhibit& exhibit, const QRectF& rect, const Theme& theme);
/// The region's largest terms, as large as fits and at most `largestScale`. Nothing if it has no explanation.
void paintExhibitExplanation(QPainter& painter, const Exhibit& exhibit, const QRectF& room, const Theme& theme,
                             double largestScale);

} // namespace beliefnet
