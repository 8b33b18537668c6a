// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/review.h"

#include "model/formats/files.h"
#include "model/project/route_records.h"
#include "model/wording/explanation_wording.h"
#include "model/wording/rule_wording.h"

#include <QCryptographicHash>

namespace beliefnet {
namespace {

constexpr Metres sameLineTolerance{0.75F};
constexpr Level difficultLevel{7};
/// The model is unsure when its likely range spans more levels than this.
constexpr int widestSureRange = 3;

bool isSameLine(const std::vector<GroundPoint>& one, const std::vector<GroundPoint>& other)
{
    const auto isAlong = [](const std::vector<GroundPoint>& points, const std::vector<GroundPoint>& line) {
        return std::ranges::all_of(points, [&](GroundPoint point) {
            return std::ranges::any_of(
                line, [&](GroundPoint near) { return cv::norm(near - point) <= sameLineTolerance.value; });
        });
    };
    return isAlong(one, other) && isAlong(other, one);
}

bool passesSomeone(const FramePlan& plan, const AssessedFrame& frame)
{
    constexpr Metres close{5};
    for (std::size_t index = 0; index < plan.grid.ratings().size(); ++index) {
        if (const RegionRating& rating = plan.grid.ratings()[index];
            rating.role != Role::Mobile && !rating.mayHoldPeople)
            continue;
        const Extent& foot = frame.labelled->scene->footprints[index].standing.bounds;
        const auto isClose = [&](GroundPoint point) {
            return foot.exteriorDistance(Position(point.x, foot.min().y(), point.y)) < close.value;
        };
        if (std::ranges::any_of(plan.route.points, isClose))
            return true;
    }
    return false;
}

Concerns routeConcerns(const FramePlan& plan, const AssessedFrame& frame)
{
    const Route& route = plan.route;
    Concerns concerns = route.found && passesSomeone(plan, frame) ? Concern::SomeoneNear : Concerns();
    if (!route.found)
        concerns |= route.ending == Ending::Wait ? Concern::MustWait : Concern::NoRoute;
    if (route.blocker && isUnderRedLine(route.blocker->place, frame))
        concerns |= Concern::RedLine;
    for (const Leg& leg : route.legs) {
        if (!leg.place.region)
            continue;
        const Assessment& assessment = frame.assessment(*leg.place.region);
        const bool isLabelled = frame.labelled->region(*leg.place.region).labelLevel().has_value();
        const int span = assessment.likely.highest.value() - assessment.likely.lowest.value() + 1;
        concerns |= isUnderRedLine(leg.place, frame) ? Concern::RedLine : Concerns();
        concerns |= leg.place.level >= difficultLevel ? Concern::Difficult : Concerns();
        concerns |= !isLabelled && assessment.isUnfamiliar ? Concern::Unfamiliar : Concerns();
        concerns |= !isLabelled && span > widestSureRange ? Concern::Unsure : Concerns();
    }
    return concerns;
}

Concerns loggedConcerns(const Trace& logged, const AssessedFrame& frame)
{

    const auto isRedLined = [&](const Contact& contact) { return isUnderRedLine(contact.place, frame); };
    return Concerns()
        .setFlag(Concern::LoggedOffLimits,
                 logged.tooClose || std::ranges::any_of(logged.contacts, isOffLimits, &Contact::place))
        .setFlag(Concern::LoggedOverRedLine, std::ranges::any_of(logged.contacts, isRedLined));
}

Concerns changesSince(const Decision& decision, const FramePlan& plan, const FrameFiles& files,
                      const Ontology& ontology)
{

    return Concerns()
        .setFlag(Concern::PictureChanged, pictureHashOf(files) != decision.pictureHash)
        .setFlag(Concern::CameraChanged, cameraJson(plan.grid.camera()) != cameraJson(decision.camera))
        .setFlag(Concern::VehicleChanged, plan.grid.vehicle() != decision.settings.vehicle)
        .setFlag(Concern::AnswerChanged,
                 answerOf(plan.route, ontology) != decision.answer || !isSameLine(plan.route.points, decision.points));
}

} // namespace

FramePlan planFrame(const Snapshot& snapshot, const AssessedFrame& frame)
{
    const Contents& contents = snapshot.contents;
    const FrameFiles& files = snapshot.dataset().frame(frame.index);
    const auto decision = contents.decisions.value(files.name);
    FramePlan plan{groundGridOf(frame, snapshot.dataset(), contents.routeSettings.vehicle),
                   {.goal = decision ? decision->goal : std::nullopt, .caution = contents.routeSettings.caution}};
    plan.route = planRoute(plan.grid, plan.request);
    if (decision)
        plan.concerns = changesSince(*decision, plan, files, frame.ontology());
    if (!decision || plan.concerns)
        plan.concerns |= routeConcerns(plan, frame);
    if (const auto logged = contents.loggedRoutes.value(files.name)) {
        plan.logged = traceRoute(plan.grid, *logged);
        // Approving the plan says nothing of what the vehicle did instead; only a rejection settles that.
        if (!decision || decision->verdict == Verdict::Approved)
            plan.concerns |= loggedConcerns(*plan.logged, frame);
    }
    return plan;
}

QString answerOf(const Route& route, const Ontology& ontology)
{
    QStringList parts{route.found ? "found" : "not found"};
    for (const Leg& leg : route.legs) {
        const QString part = QString::fromStdString(ontology.name(leg.place.classId)) + u':' +
                             QString::number(leg.place.level ? leg.place.level->value() : -1);
        if (part != parts.last())
            parts.append(part);
    }
    return parts.join(", ") + ", " + QString::fromUtf8(endingNames.of(route.ending));
}

bool isSameAnswer(const Route& one, const Route& other, const Ontology& ontology)
{
    return answerOf(one, ontology) == answerOf(other, ontology) && isSameLine(one.points, other.points);
}

bool isOffLimits(const Place& place)
{
    return !isPassable(place.cover) && place.cover != Cover::Unseen;
}

bool isUnderRedLine(const Place& place, const AssessedFrame& frame)
{
    return place.region && frame.assessment(*place.region).redLines.lowest > freeLevel;
}

QByteArray pictureHashOf(const FrameFiles& files)
{
    return readBytes(files.picture)
        .map([](const QByteArray& bytes) { return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256); })
        .value_or(QByteArray());
}

QString standingVerdict(const Decision* decision, Concerns concerns)
{
    if (!decision)
        return {};
    const bool hasChanged = concerns & (Concern::PictureChanged | Concern::CameraChanged | Concern::VehicleChanged |
                                        Concern::AnswerChanged);
    return hasChanged ? "outdated" : QString::fromUtf8(verdictNames.of(decision->verdict));
}

QStringList concernPhrases(Concerns concerns)
{
    const std::initializer_list<std::pair<Concern, QString>> all{
        {Concern::Unreadable, QObject::tr("unreadable")},
        {Concern::LoggedOffLimits, QObject::tr("drove off limits")},
        {Concern::LoggedOverRedLine, QObject::tr("drove a red line")},
        {Concern::PictureChanged, QObject::tr("picture changed")},
        {Concern::CameraChanged, QObject::tr("camera changed")},
        {Concern::VehicleChanged, QObject::tr("vehicle changed")},
        {Concern::AnswerChanged, QObject::tr("answer changed")},
        {Concern::MustWait, QObject::tr("must wait")},
        {Concern::NoRoute, QObject::tr("no route")},
        {Concern::SomeoneNear, QObject::tr("someone near?")},
        {Concern::RedLine, QObject::tr("red line")},
        {Concern::Difficult, QObject::tr("difficult ground")},
        {Concern::Unfamiliar, QObject::tr("unfamiliar")},
        {Concern::Unsure, QObject::tr("model unsure")}};
    QStringList phrases;
    for (const auto& [concern, phrase] : all) {
        if (concerns.testFlag(concern))
            phrases.append(phrase);
    }
    return phrases;
}

QString reasonForLevel(const AssessedFrame& frame, RegionId id)
{
    const auto& label = frame.labelled->region(id).countingLabel;
    if (label && label->level == frame.level(id)) {
        return QObject::tr("%1: labelled %2 by %3.")
            .arg(capitalised(classPhrase(frame.classId(id), frame.ontology())), QString::number(label->level->value()),
                 label->author);
    }
    const auto explanation = frame.explanation(id);
    if (!explanation)
        return unratedSentence(frame.classId(id), frame.ontology());
    QString summary = ExplanationWording(*explanation, frame.ontology(), frame.precision()).summary();
    for (const Term& term : explanation->output().terms) {
        if (const auto& rule = explanation->nodes[term.source].rule; rule && term.contribution != 0)
            return QObject::tr("%1 The rule: %2.").arg(summary, statementSentence(rule->statement, frame.ontology()));
    }
    return summary;
}

} // namespace beliefnet
