// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/carrying.h"
#include "views/paint/marks.h"

#include <QTransform>

namespace beliefnet {

/// A context graph or an instance graph, placed over the picture. Positions are in the view's pixels.
struct PictureGraph {
    struct Node {
        RegionId region{};
        QPointF centre;
        double radius = 0;
        std::optional<Level> level;
        BadgeShape shape = BadgeShape::Model;
        QString caption;
        /// Null if there was no room for it.
        QRectF captionRect;
    };

    struct Edge {
        RegionId from{};
        RegionId to{};
        QLineF line;
        /// `1 - gap / tau`
        double strength = 0;
        QString caption;
        QRectF captionRect;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    /// The region whose badge or caption is there.
    std::optional<RegionId> regionAt(QPointF position) const;
};

struct GraphRequest {
    std::optional<RegionId> target;
    /// Every region and every edge within tau, instead of only the target's.
    bool wholeFrame = false;
    /// The model's level before the last retraining, where that changed it.
    std::map<RegionId, std::optional<Level>> levelsBefore;
    /// From picture pixels to the view's.
    QTransform toView;
    /// Captions stay inside this, and off `reserved`.
    QRectF viewport;
    QRectF reserved;
    CarriedLabels carried;
};

PictureGraph layOutGraph(const AssessedFrame& frame, const GraphRequest& request);

/// The `lit` regions, and the edges to them, stand out.
void paintGraph(QPainter& painter, const PictureGraph& graph, const std::vector<RegionId>& lit);

} // namespace beliefnet
