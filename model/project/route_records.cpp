// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/route_records.h"

namespace beliefnet {
namespace {

float floatOf(const QJsonObject& json, const char* key)
{
    return static_cast<float>(json[key].toDouble());
}

QJsonObject routeSettingsJson(const RouteSettings& settings)
{
    const Vehicle& vehicle = settings.vehicle;
    return {{"width_m", vehicle.width.value},
            {"top_speed_mps", vehicle.topSpeed},
            {"stand_off_m", vehicle.standOff.value},
            {"turning_radius_m", vehicle.turningRadius.value},
            {"caution", settings.caution.value}};
}

Camera cameraFrom(const QJsonObject& json)
{
    return {floatOf(json, "fx"),         floatOf(json, "fy"),         floatOf(json, "cx"),
            floatOf(json, "cy"),         {floatOf(json, "height_m")}, floatOf(json, "horizon_row"),
            floatOf(json, "bonnet_row"), json["calibrated"].toBool()};
}

} // namespace

QJsonObject cameraJson(const Camera& camera)
{
    return {{"fx", camera.fx},
            {"fy", camera.fy},
            {"cx", camera.cx},
            {"cy", camera.cy},
            {"height_m", camera.height.value},
            {"horizon_row", camera.horizonRow},
            {"bonnet_row", camera.bonnetRow},
            {"calibrated", camera.calibrated}};
}

Record routeSettingsRecord(const RouteSettings& settings)
{
    return makeRecord(RecordKind::RouteSettings, "",
                      settings == RouteSettings() ? QJsonObject() : routeSettingsJson(settings));
}

std::optional<RouteSettings> routeSettingsFrom(const QJsonObject& json)
{
    if (json.isEmpty())
        return RouteSettings();
    const RouteSettings settings{{{floatOf(json, "width_m")},
                                  floatOf(json, "top_speed_mps"),
                                  {floatOf(json, "stand_off_m")},
                                  {floatOf(json, "turning_radius_m")}},
                                 std::clamp(Caution{floatOf(json, "caution")}, fastest, safest)};
    return settings.vehicle.isValid() ? std::optional(settings) : std::nullopt;
}

Record decisionRecord(const Decision& decision)
{
    return makeRecord(RecordKind::Decision, decision.frame,
                      {{"verdict", QString::fromUtf8(verdictNames.of(decision.verdict))},
                       {"note", decision.note},
                       {"author", decision.author},
                       {"time", decision.time.toUTC().toString(Qt::ISODate)},
                       {"goal", decision.goal ? pointsJson(std::vector{*decision.goal}) : QJsonValue()},
                       {"settings", routeSettingsJson(decision.settings)},
                       {"camera", cameraJson(decision.camera)},
                       {"picture_sha256", QString::fromLatin1(decision.pictureHash.toHex())},
                       {"answer", decision.answer},
                       {"points_m", pointsJson(decision.points)},
                       {"replay", QString::fromLatin1(decision.replay.toBase64())}});
}

std::optional<Decision> decisionFrom(const QString& frame, const QJsonObject& json)
{
    const auto verdict = verdictNames.find(json["verdict"].toString().toStdString());
    const auto settings = routeSettingsFrom(json["settings"].toObject());
    if (!verdict || !settings)
        return std::nullopt;
    const auto goal = pointsFrom<GroundPoint>(json["goal"].toArray());
    return Decision{frame,
                    *verdict,
                    json["note"].toString(),
                    json["author"].toString(),
                    QDateTime::fromString(json["time"].toString(), Qt::ISODate),
                    goal.empty() ? std::nullopt : std::optional(goal.front()),
                    *settings,
                    cameraFrom(json["camera"].toObject()),
                    QByteArray::fromHex(json["picture_sha256"].toString().toLatin1()),
                    json["answer"].toString(),
                    pointsFrom<GroundPoint>(json["points_m"].toArray()),
                    QByteArray::fromBase64(json["replay"].toString().toLatin1())};
}

Record loggedRouteRecord(const QString& frame, const std::vector<GroundPoint>& points)
{
    return makeRecord(RecordKind::LoggedRoute, frame, {{"points_m", pointsJson(points)}});
}

std::vector<GroundPoint> loggedRouteFrom(const QJsonObject& json)
{
    return pointsFrom<GroundPoint>(json["points_m"].toArray());
}

} // namespace beliefnet
