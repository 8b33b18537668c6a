// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/decision.h"
#include "model/project/records.h"

#include <QJsonArray>

/// The records of the Review workspace. These are part of the file format.
namespace beliefnet {

Record routeSettingsRecord(const RouteSettings& settings);
Record decisionRecord(const Decision& decision);
Record loggedRouteRecord(const QString& frame, const std::vector<GroundPoint>& points);

/// These are empty if the record is malformed.
std::optional<RouteSettings> routeSettingsFrom(const QJsonObject& json);
std::optional<Decision> decisionFrom(const QString& frame, const QJsonObject& json);
std::vector<GroundPoint> loggedRouteFrom(const QJsonObject& json);

QJsonObject cameraJson(const Camera& camera);

/// As x, y, x, y and so on.
template <typename Point>
QJsonArray pointsJson(const std::vector<Point>& points)
{
    QJsonArray json;
    for (const Point& point : points)
        json << point.x << point.y;
    return json;
}

template <typename Point>
std::vector<Point> pointsFrom(const QJsonArray& json)
{
    std::vector<Point> points;
    for (qsizetype index = 1; index < json.size(); index += 2)
        points.emplace_back(cv::Point2d(json[index - 1].toDouble(), json[index].toDouble()));
    return points;
}

} // namespace beliefnet
