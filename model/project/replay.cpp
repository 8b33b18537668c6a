// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/replay.h"

#include "model/project/route_records.h"
#include "model/wording/explanation_export.h"
#include "model/wording/route_wording.h"
#include "model/wording/rule_wording.h"

#include <QJsonDocument>

namespace beliefnet {
namespace {

constexpr std::size_t termsKept = 5;

Replay::Step stepOn(const Place& place, const QString& text, const AssessedFrame& frame)
{
    Replay::Step step{.text = capitalised(text), .level = place.level};
    if (!place.region)
        return step;
    step.reason = reasonForLevel(frame, *place.region);
    if (const auto explanation = frame.explanation(*place.region))
        step.explanation =
            QJsonDocument::fromJson(explanationJson({*explanation, frame.ontology(), frame.precision()}, termsKept))
                .object();
    return step;
}

} // namespace

Replay recordReplay(const AssessedFrame& frame, const Route& route)
{
    const RouteWording wording(frame.ontology(), frame.precision());
    Replay replay{.pictureSize = frame.segmentation().size(),
                  .points = route.points,
                  .summary = capitalised(wording.summary(route))};
    for (std::size_t index = 0; index < frame.assessments.size(); ++index) {
        if (const auto id = static_cast<RegionId>(index); frame.role(id) != Role::Background)
            replay.regions.push_back({frame.segmentation().outline(id), frame.level(id)});
    }
    for (const Leg& leg : route.legs) {
        Replay::Step& step = replay.steps.emplace_back(stepOn(leg.place, wording.leg(leg), frame));
        step.firstPoint = leg.firstPoint;
        step.lastPoint = leg.lastPoint;
    }
    if (route.blocker)
        replay.steps.push_back(stepOn(route.blocker->place, wording.ending(route), frame));
    for (const Rule& rule : frame.knowledge->rules) {
        replay.rules.append((rule.isRedLine() ? QObject::tr("Red line · %1") : QObject::tr("Rule · %1"))
                                .arg(statementSentence(rule.statement, frame.ontology())));
    }
    return replay;
}

QByteArray packReplay(const Replay& replay)
{
    QJsonArray regions;
    for (const Replay::Region& region : replay.regions) {
        QJsonArray chains;
        for (const std::vector<Pixel>& chain : region.chains)
            chains.append(pointsJson(chain));
        regions.append(QJsonObject{{"chains", chains}, {"level", levelJson(region.level)}});
    }
    QJsonArray steps;
    for (const Replay::Step& step : replay.steps) {
        steps.append(QJsonObject{{"text", step.text},
                                 {"reason", step.reason},
                                 {"level", levelJson(step.level)},
                                 {"first_point", static_cast<int>(step.firstPoint)},
                                 {"last_point", static_cast<int>(step.lastPoint)},
                                 {"explanation", step.explanation}});
    }
    const QJsonObject json{{"width", replay.pictureSize.width},
                           {"height", replay.pictureSize.height},
                           {"regions", regions},
                           {"points_m", pointsJson(replay.points)},
                           {"summary", replay.summary},
                           {"steps", steps},
                           {"rules", QJsonArray::fromStringList(replay.rules)}};
    return qCompress(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Replay unpackReplay(const QByteArray& packed)
{
    const QJsonObject json = QJsonDocument::fromJson(qUncompress(packed)).object();
    Replay replay{.pictureSize = {json["width"].toInt(), json["height"].toInt()},
                  .points = pointsFrom<GroundPoint>(json["points_m"].toArray()),
                  .summary = json["summary"].toString(),
                  .rules = json["rules"].toVariant().toStringList()};
    for (const QJsonValue stored : json["regions"].toArray()) {
        Replay::Region& region = replay.regions.emplace_back();
        region.level = levelFrom(stored["level"]);
        for (const QJsonValue chain : stored["chains"].toArray())
            region.chains.push_back(pointsFrom<Pixel>(chain.toArray()));
    }
    for (const QJsonValue stored : json["steps"].toArray()) {
        const std::size_t last =
            std::min(indexOf(stored["last_point"].toInt()), std::max<std::size_t>(1, replay.points.size()) - 1);
        replay.steps.push_back({stored["text"].toString(), stored["reason"].toString(), levelFrom(stored["level"]),
                                std::min(indexOf(stored["first_point"].toInt()), last), last,
                                stored["explanation"].toObject()});
    }
    return replay;
}

} // namespace beliefnet
