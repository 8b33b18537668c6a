// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace beliefnet::test {

QString programPath();

/// One run of the program, from its start to its end.
struct ProgramRun {
    double milliseconds = 0;
    double megabytes = 0;
    int status = 0;
    QString messages;

    QString text() const;
};

/// `caps` is a command that runs the program under limits.
ProgramRun tryProgram(const QStringList& arguments, const QStringList& caps = {});
/// A failure ends the benchmark.
ProgramRun runProgram(const QStringList& arguments);

/// Starts a program with a window, and stops it once the screen shows a photograph where the picture belongs.
ProgramRun runUntilPictureShows(const QString& program, const QStringList& arguments);

} // namespace beliefnet::test
