// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"

#include "model/formats/table.h"
#include "model/project/backup.h"
#include "model/project/each_frame.h"

#include <cstdio>

namespace beliefnet {

Result<> print(const QByteArray& text)
{
    const auto size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        return failure(QObject::tr("standard output: %1").arg(qt_error_string(errno)));
    return {};
}

void tell(const QString& message)
{
    std::fputs((message + u'\n').toUtf8().constData(), stderr);
}

void warn(const QStringList& warnings)
{
    for (const QString& warning : warnings)
        tell(QObject::tr("warning: %1").arg(warning));
}

std::function<Result<>(const Invocation&)> onProject(Access access, Needs needs,
                                                     Result<> (*run)(Project&, const Invocation&))
{
    return [=](const Invocation& invocation) -> Result<> {
        const QString& path = invocation.arguments.first();
        const auto project = Project::open(path, access);
        if (!project) {
            return failure(
                restorableBackup(path)
                    ? QObject::tr("%1; \"beliefnet restore\" puts its backup in its place").arg(project.error())
                    : project.error());
        }
        if (const QString& problem = (*project)->snapshot().datasetProblem;
            needs == Needs::Frames && !problem.isEmpty())
            return failure(QObject::tr("%1; if it has moved, \"beliefnet relocate\" points to it again").arg(problem));
        return run(**project, invocation).map([&] {
            if (const auto updated = access == Access::Edit ? updateBackup(path) : Result<>(); !updated)
                warn({updated.error()});
        });
    };
}

Result<Pixel> pixelOption(const QCommandLineParser& options, const QString& name)
{
    const QString text = options.value(name);
    bool isX = false;
    bool isY = false;
    const Pixel pixel(text.section(u',', 0, 0).toInt(&isX), text.section(u',', 1).toInt(&isY));
    if (!isX || !isY)
        return failure(QObject::tr("--%1 must be two whole numbers, such as 512,400, not \"%2\"").arg(name, text));
    return pixel;
}

Result<int> commitEdit(Project& project, const Result<Edit>& edit)
{
    if (!edit)
        return failure(edit.error());
    warn(edit->warnings);
    return project.commit(*edit);
}

Result<> printFrames(const Snapshot& snapshot, const std::vector<FrameIndex>& frames, const QStringList& header,
                     const std::function<QByteArray(const AssessedFrame&)>& rowsOf,
                     const std::function<QByteArray(FrameIndex)>& rowsOfUnreadable)
{
    QByteArray pendingHeader = csvLine(header);
    Result<> printed;
    const auto work = [&](FrameIndex index) {
        return assessFrame(snapshot, index).map([&](const AssessedFrame& frame) {
            return std::pair(rowsOf(frame), frame.warnings);
        });
    };
    forEachFrame(frames, work, [&](FrameIndex index, const auto& rows) {
        if (rows) {
            warn(rows->second);
            printed = print(std::exchange(pendingHeader, {}) + rows->first);
        } else if (frames.size() == 1) {
            printed = failure(rows.error());
        } else {
            warn({rows.error()});
            if (rowsOfUnreadable)
                printed = print(std::exchange(pendingHeader, {}) + rowsOfUnreadable(index));
        }
        return printed.has_value();
    });
    if (printed && !pendingHeader.isEmpty())
        return failure(QObject::tr("no frame of the data set can be read"));
    return printed;
}

} // namespace beliefnet
