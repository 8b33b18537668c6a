// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/review_edits.h"

#include "model/formats/files.h"
#include "model/formats/route_file.h"
#include "model/project/each_frame.h"
#include "model/project/label_edits.h"
#include "model/project/replay.h"
#include "model/project/route_records.h"
#include "model/wording/in_english.h"
#include "model/wording/route_wording.h"

#include <QFileInfo>

namespace beliefnet {

Edit changeRouteSettings(const RouteSettings& settings, const QString& detail)
{
    return {{.action = Action::ChangeSettings, .detail = detail}, {routeSettingsRecord(settings)}};
}

Edit decide(const Snapshot& snapshot, const AssessedFrame& frame, const GroundGrid& grid, const RouteRequest& request,
            const Route& route, Verdict verdict, const QString& note)
{
    const FrameFiles& files = snapshot.dataset().frame(frame.index);
    const Decision decision{files.name,
                            verdict,
                            note.trimmed(),
                            currentUser(),
                            QDateTime::currentDateTime(),
                            request.goal,
                            {grid.vehicle(), request.caution},
                            grid.camera(),
                            pictureHashOf(files),
                            answerOf(route, frame.ontology()),
                            route.points,
                            packReplay(recordReplay(frame, route))};
    return {{verdict == Verdict::Approved ? Action::Approve : Action::Reject, files.name,
             RouteWording(frame.ontology(), frame.precision()).summary(route), decision.note},
            {decisionRecord(decision)}};
}

Result<Edit> changeNote(Decision decision, const QString& note)
{
    if (decision.author != currentUser())
        return failure(
            QObject::tr("the decision is by %1; approve or reject to store a note of your own").arg(decision.author));
    decision.note = note.trimmed();
    return Edit{{Action::ChangeNote, decision.frame, decision.note}, {decisionRecord(decision)}};
}

Result<Edit> approveUneventfulRun(const Snapshot& snapshot, FrameIndex first)
{
    std::vector<FrameIndex> run = snapshot.dataset().driveOf(first);
    std::erase_if(run, [&](FrameIndex index) { return index < first; });
    // Empty where the run has to stop; without records where the frame is decided already.
    const auto approve = [&](FrameIndex index) -> std::optional<QList<Record>> {
        const auto frame = assessFrame(snapshot, index);
        if (!frame)
            return std::nullopt;
        const FramePlan plan = planFrame(snapshot, *frame);
        if (plan.concerns)
            return std::nullopt;
        if (snapshot.contents.decisions.contains(snapshot.dataset().frame(index).name))
            return QList<Record>();
        return decide(snapshot, *frame, plan.grid, plan.request, plan.route, Verdict::Approved,
                      QObject::tr("Part of an uneventful run"))
            .records;
    };
    Edit edit{{.action = Action::Approve}};
    forEachFrame(run, approve, [&](FrameIndex, const std::optional<QList<Record>>& records) {
        edit.records += records.value_or(QList<Record>());
        return records.has_value();
    });
    if (edit.records.isEmpty())
        return failure(QObject::tr("there is no undecided frame from here to the next one that needs attention"));
    edit.summary.detail = QObject::tr("%n frame(s), up to %1", nullptr, static_cast<int>(edit.records.size()))
                              .arg(edit.records.last().key);
    return edit;
}

Result<Edit> markAsNoise(const Snapshot& snapshot, const AssessedFrame& frame, RegionId region)
{
    if (frame.role(region) == Role::Mobile ||
        frame.segmentation().region(region).pixels * 100 > frame.segmentation().size().area())
        return failure(
            QObject::tr("this region is mobile, or too large to be noise; if the mask is wrong, change its class"));
    std::optional<Border> longest;
    for (const Border& border : frame.segmentation().region(region).borders) {
        if (frame.ontology().isPlainGround(frame.classId(static_cast<RegionId>(border.other))) &&
            (!longest || border.length > longest->length))
            longest = border;
    }
    if (!longest)
        return failure(
            QObject::tr("this region borders no plain ground that it could be part of; give it a class instead"));
    const auto host = static_cast<RegionId>(longest->other);
    const LabelRow row{.className = QString::fromStdString(frame.ontology().name(frame.classId(host))),
                       .level = frame.labelled->region(region).labelLevel() ? frame.level(host) : std::nullopt};
    const QString detail = QString("%1 → %2").arg(classPhrase(frame.classId(region), frame.ontology()),
                                                  classPhrase(frame.classId(host), frame.ontology()));
    return correct(snapshot, frame, region, row, {.action = Action::MarkNoise, .detail = detail});
}

Result<> exportRoutes(const Snapshot& snapshot, const QString& path, const CancelCheck& isCancelled)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "json" && ending != "csv")
        return fileFailure(path, QObject::tr("the ending must be .json or .csv"));
    const auto recordOf = [&](FrameIndex index) {
        const QString& name = snapshot.dataset().frame(index).name;
        const auto frame = assessFrame(snapshot, index);
        const InEnglish english;
        if (!frame) {
            // The project's own store keeps the cause in the window's language.
            const auto again = FrameStore(snapshot.dataset()).load(index, snapshot.contents);
            return RouteRecord{.frame = name, .reason = again ? frame.error() : again.error()};
        }
        const FramePlan plan = planFrame(snapshot, *frame);
        return RouteRecord{name, plan.route, plan.grid.camera(),
                           RouteWording(frame->ontology(), frame->precision()).ending(plan.route),
                           standingVerdict(snapshot.contents.decisions.value(name).get(), plan.concerns)};
    };
    std::vector<RouteRecord> records;
    const bool isComplete =
        forEachFrame(snapshot.dataset().frameIndices(), recordOf, [&](FrameIndex, RouteRecord record) {
            records.push_back(std::move(record));
            return !(isCancelled && isCancelled());
        });
    if (!isComplete)
        return {};
    return writeBytes(path, (ending == "json" ? routesJson : routesCsv)(records, snapshot.contents.ontology()));
}

} // namespace beliefnet
