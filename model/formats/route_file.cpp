// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/route_file.h"

#include "model/formats/table.h"

#include <nlohmann/json.hpp>

namespace beliefnet {
namespace {

using RouteJson = nlohmann::ordered_json;

double thousandths(float value)
{
    return std::round(static_cast<double>(value) * 1000) / 1000 + 0.0;
}

RouteJson levelJson(std::optional<Level> level)
{
    return level ? RouteJson(level->value()) : RouteJson();
}

/// The class, or the cover where the picture shows no region.
std::string nameOfPlace(const Place& place, const Ontology& ontology)
{
    return place.region ? ontology.shownName(place.classId) : std::string(coverNames.of(place.cover));
}

RouteJson blockerJson(const Blocker& blocker, const Ontology& ontology)
{
    return {{"class", nameOfPlace(blocker.place, ontology)},
            {"cover", coverNames.of(blocker.place.cover)},
            {"level", levelJson(blocker.place.level)},
            {"right_m", thousandths(blocker.position.x)},
            {"ahead_m", thousandths(blocker.position.y)}};
}

RouteJson recordJson(const RouteRecord& record, const Ontology& ontology)
{
    const Route& route = record.route;
    RouteJson legs = RouteJson::array();
    for (const Leg& leg : route.legs) {
        legs.push_back({{"class", nameOfPlace(leg.place, ontology)},
                        {"level", levelJson(leg.place.level)},
                        {"length_m", thousandths(leg.length.value)},
                        {"time_s", thousandths(leg.seconds)},
                        {"first_point", leg.firstPoint},
                        {"last_point", leg.lastPoint}});
    }
    RouteJson points = RouteJson::array();
    for (const GroundPoint point : route.points)
        points.push_back({thousandths(point.x), thousandths(point.y)});
    RouteJson blockedBy;
    if (!route.found)
        blockedBy =
            route.blocker ? nameOfPlace(route.blocker->place, ontology) : std::string(endingNames.of(route.ending));
    return {{"frame", record.frame.toStdString()},
            {"found", route.found},
            {"blocked_by", blockedBy},
            {"ending", endingNames.of(route.ending)},
            {"reason", record.reason.toStdString()},
            {"verdict", record.verdict.isEmpty() ? RouteJson() : RouteJson(record.verdict.toStdString())},
            {"stops_for", route.blocker ? blockerJson(*route.blocker, ontology) : RouteJson()},
            {"length_m", thousandths(route.length().value)},
            {"time_s", thousandths(route.seconds())},
            {"worst_level", levelJson(route.worstLevel())},
            {"calibrated", record.camera.calibrated},
            {"legs", legs},
            {"points", points}};
}

QByteArray bytesOf(const RouteJson& json)
{
    return QByteArray::fromStdString(json.dump(2, ' ', false, RouteJson::error_handler_t::replace)) + '\n';
}

} // namespace

QByteArray routeJson(const RouteRecord& record, const Ontology& ontology)
{
    return bytesOf(recordJson(record, ontology));
}

QByteArray routesJson(const std::vector<RouteRecord>& records, const Ontology& ontology)
{
    RouteJson all = RouteJson::array();
    for (const RouteRecord& record : records)
        all.push_back(recordJson(record, ontology));
    return bytesOf(all);
}

QByteArray routesCsv(const std::vector<RouteRecord>& records, const Ontology& ontology)
{
    QByteArray text = csvLine({"frame", "right_m", "ahead_m", "x", "y", "leg", "class", "level", "found", "verdict"});
    for (const RouteRecord& record : records) {
        int number = 0;
        for (const Leg& leg : record.route.legs) {
            ++number;
            for (std::size_t index = leg.firstPoint + (number > 1 ? 1 : 0); index <= leg.lastPoint; ++index) {
                const GroundPoint point = record.route.points[index];
                const auto pixel = pictureAt(record.camera, point);
                text +=
                    csvLine({record.frame, QString::number(thousandths(point.x)), QString::number(thousandths(point.y)),
                             pixel ? QString::number(cvFloor(pixel->x)) : QString(),
                             pixel ? QString::number(cvFloor(pixel->y)) : QString(), QString::number(number),
                             QString::fromStdString(nameOfPlace(leg.place, ontology)),
                             leg.place.level ? QString::number(leg.place.level->value()) : QString(),
                             record.route.found ? "true" : "false", record.verdict});
            }
        }
    }
    return text;
}

} // namespace beliefnet
