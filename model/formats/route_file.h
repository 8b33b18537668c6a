// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/route.h"

#include <QByteArray>
#include <QString>

namespace beliefnet {

/// A route with what a file says about it.
struct RouteRecord {
    QString frame;
    Route route;
    /// The frame's, for the points' places in the picture.
    Camera camera;
    /// Why it ends, in words.
    QString reason;
    /// An operator's, on this very route; empty if there is none.
    QString verdict;
};

/// An object with `frame`, `found`, `legs`, `blocked_by`, `points` and more; see `docs/routes.md`.
QByteArray routeJson(const RouteRecord& record, const Ontology& ontology);
/// An array of those objects.
QByteArray routesJson(const std::vector<RouteRecord>& records, const Ontology& ontology);
/// A row for each point: `frame,right_m,ahead_m,x,y,leg,class,level,found,verdict`. `x,y` is its pixel, and empty under
/// the camera.
QByteArray routesCsv(const std::vector<RouteRecord>& records, const Ontology& ontology);

} // namespace beliefnet
