// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "views/paint/report/report.h"

namespace beliefnet {
namespace {

Result<> makeReport(Project& project, const Invocation& invocation)
{
    const QString typed = invocation.options.value("pictures");
    bool isNumber = false;
    const int count = typed.toInt(&isNumber);
    if (!isNumber || count < 0)
        return failure(QObject::tr("--pictures must be a whole number, 0 or more, not \"%1\"").arg(typed));
    return writeReport(project.snapshot(), {project.path(), project.history(), count}, invocation.arguments[1])
        .map(warn);
}

} // namespace

QList<Command> reportCommands()
{
    return {{"report",
             {"PROJECT", "FILE.pdf"},
             QObject::tr("Write the review report: routes, explanations, decisions, rules, accuracy and history."),
             {QCommandLineOption("pictures",
                                 QObject::tr("Show this many frames in full; %1 by default.").arg(defaultPictureCount),
                                 "N", QString::number(defaultPictureCount))},
             onProject(Access::Read, Needs::Frames, makeReport)}};
}

} // namespace beliefnet
