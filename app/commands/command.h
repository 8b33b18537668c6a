// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

#include <QCommandLineParser>

namespace beliefnet {

/// One run of a command.
struct Invocation {
    /// The arguments after the command's name, as many as it has placeholders.
    QStringList arguments;
    const QCommandLineParser& options;
};

struct Command {
    /// Such as "labels import".
    QString name;
    /// Such as "PROJECT".
    QStringList placeholders;
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Result<>(const Invocation&)> run;
};

/// In the order of `--help`.
QList<Command> projectCommands();
QList<Command> labelCommands();
QList<Command> ruleCommands();
QList<Command> modelCommands();
QList<Command> studyCommands();
QList<Command> routeCommands();
QList<Command> reviewCommands();
QList<Command> reportCommands();
QList<Command> recoveryCommands();

/// To standard output.
Result<> print(const QByteArray& text);
/// To standard error, a line each.
void tell(const QString& message);
void warn(const QStringList& warnings);

enum class Needs : std::uint8_t { Records, Frames };

/// A command that runs on the project named by its first argument. With `Needs::Frames`, a data set that cannot be read
/// is a failure. With `Access::Edit`, the backup is brought up to date afterwards.
std::function<Result<>(const Invocation&)> onProject(Access access, Needs needs,
                                                     Result<> (*run)(Project&, const Invocation&));

/// The value of an option that is written X,Y.
Result<Pixel> pixelOption(const QCommandLineParser& options, const QString& name);

/// Commits the edit and reports its warnings. Returns how many records changed.
Result<int> commitEdit(Project& project, const Result<Edit>& edit);

/// Prints a header, then what `rowsOf` gives for each frame. An unreadable frame is warned of, and gets what
/// `rowsOfUnreadable` gives, if anything.
Result<> printFrames(const Snapshot& snapshot, const std::vector<FrameIndex>& frames, const QStringList& header,
                     const std::function<QByteArray(const AssessedFrame&)>& rowsOf,
                     const std::function<QByteArray(FrameIndex)>& rowsOfUnreadable = {});

} // namespace beliefnet
