// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/table.h"
#include "model/project/log_edits.h"
#include "model/project/review_edits.h"

namespace beliefnet {
namespace {

Result<> importRouteLog(Project& project, const Invocation& invocation)
{
    return commitEdit(project, importLoggedRoutes(project.snapshot(), invocation.arguments[1])).map([](int count) {
        tell(QObject::tr("Changed the logged route of %n frame(s).", nullptr, count));
    });
}

Result<> importTraversalLog(Project& project, const Invocation& invocation)
{
    const auto report = proposeTraversalLabels(project.snapshot(), invocation.arguments[1]);
    if (!report)
        return failure(report.error());
    QByteArray text = csvLine({"frame", "x", "y", "class", "expected", "level"});
    for (const TraversalProposal& proposal : report->proposals) {
        const Label& label = proposal.label;
        text += csvLine({label.frame, QString::number(label.pixel.x), QString::number(label.pixel.y),
                         QString::fromStdString(project.contents().ontology().shownName(proposal.classId)),
                         QString::number(proposal.expected.value()), QString::number(label.level->value())});
    }
    tell(report->summary());
    if (!invocation.options.isSet("accept")) {
        tell(QObject::tr("Nothing is stored without --accept."));
        return print(text);
    }
    return commitEdit(project, acceptTraversals(report->proposals, invocation.arguments[1])).and_then([&](int) {
        return print(text);
    });
}

Result<> listReview(Project& project, const Invocation& /*invocation*/)
{
    const Snapshot& snapshot = project.snapshot();
    const QStringList header{"frame",   "found",  "length_m", "worst_level", "attention",
                             "verdict", "author", "time",     "note"};
    return printFrames(
        snapshot, project.dataset().frameIndices(), header,
        [&](const AssessedFrame& frame) {
            const QString& name = snapshot.dataset().frame(frame.index).name;
            const FramePlan plan = planFrame(snapshot, frame);
            const auto worst = plan.route.worstLevel();
            QStringList cells{
                name, plan.route.found ? "true" : "false", QString::number(plan.route.length().value, 'f', 1),
                worst ? QString::number(worst->value()) : QString(), concernPhrases(plan.concerns).join(", ")};
            if (const auto decision = snapshot.contents.decisions.value(name)) {
                cells << standingVerdict(decision.get(), plan.concerns) << decision->author
                      << decision->time.toUTC().toString(Qt::ISODate) << decision->note;
            }
            cells.resize(header.size());
            return csvLine(cells);
        },
        [&](FrameIndex index) {
            QStringList cells{
                snapshot.dataset().frame(index).name, "false", {}, {}, concernPhrases(Concern::Unreadable).first()};
            cells.resize(header.size());
            return csvLine(cells);
        });
}

Result<> exportAllRoutes(Project& project, const Invocation& invocation)
{
    return exportRoutes(project.snapshot(), invocation.arguments[1]);
}

} // namespace

QList<Command> reviewCommands()
{
    return {
        {"review",
         {"PROJECT"},
         QObject::tr("List each frame's route, why it needs attention, and its decision."),
         {},
         onProject(Access::Read, Needs::Frames, listReview)},
        {"routes export",
         {"PROJECT", "FILE"},
         QObject::tr("Write every frame's route as .json or .csv."),
         {},
         onProject(Access::Read, Needs::Frames, exportAllRoutes)},
        {"routes import",
         {"PROJECT", "CSV"},
         QObject::tr("Add the routes that the vehicle logged."),
         {},
         onProject(Access::Edit, Needs::Frames, importRouteLog)},
        {"traversals import",
         {"PROJECT", "CSV"},
         QObject::tr("Print the labels that a traversal log suggests."),
         {QCommandLineOption("accept", QObject::tr("Store them too."))},
         onProject(Access::Edit, Needs::Frames, importTraversalLog)},
    };
}

} // namespace beliefnet
