// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"
#include "model/route/projection.h"

#include <QList>

/// What a vehicle logs. A place is `right_m,ahead_m` on the ground, or `x,y` in pixels; units are never guessed.
namespace beliefnet {

struct LoggedPlace {
    int line = 0;
    QString frame;
    cv::Point2f point;
    bool isPixel = false;
};

enum class Outcome : std::uint8_t { Crossed, Slipped, Stuck };

struct TraversalRow {
    LoggedPlace place;
    /// Metres a second.
    float speed = 0;
    Outcome outcome = Outcome::Crossed;
};

/// `frame` and a place, in the order driven.
Result<QList<LoggedPlace>> readRouteLog(const QString& path);

/// `frame`, a place, `speed_mps` or `speed_kmh`, and either `outcome` (ok, slipped or stuck) or `slipped` and `stuck`
/// (yes or no).
Result<QList<TraversalRow>> readTraversalLog(const QString& path);

/// The error says why this frame cannot show that place. Ground under the bonnet counts as in view.
Result<GroundPoint> groundOf(const LoggedPlace& place, const Camera& camera, cv::Size picture);

} // namespace beliefnet
