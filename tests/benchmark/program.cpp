// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/program.h"

#include "model/formats/files.h"
#include "tests/benchmark/timings.h"
#include "tests/support/support.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

namespace beliefnet::test {
namespace {

/// Widgets have few colours. The first Yamaha frame has trees there.
bool screenShowsPhotograph()
{
    const QImage patch = QGuiApplication::primaryScreen()->grabWindow(0, 850, 250, 200, 8).toImage();
    QSet<QRgb> colours;
    for (int y = 0; y < patch.height(); ++y) {
        for (int x = 0; x < patch.width(); ++x)
            colours.insert(patch.pixel(x, y));
    }
    return colours.size() > 100;
}

void waitForScreen(bool isPhotographWanted)
{
    for (const QDeadlineTimer deadline(60'000); screenShowsPhotograph() != isPhotographWanted; QThread::msleep(2)) {
        if (deadline.hasExpired())
            qFatal("the screen never changed");
    }
}

} // namespace

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/beliefnet";
}

QString ProgramRun::text() const
{
    return durationText(milliseconds) + ", " + megabytesText(megabytes);
}

ProgramRun tryProgram(const QStringList& arguments, const QStringList& caps)
{
    const QTemporaryDir folder;
    const QString memoryFile = folder.filePath("kilobytes");
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsOf([&] {
        process.start("time", QStringList{"-q", "-f", "%M", "-o", memoryFile} << caps << programPath() << arguments);
        process.waitForFinished(-1);
    });
    return {milliseconds, must(readText(memoryFile)).toDouble() / 1024, process.exitCode(),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramRun runProgram(const QStringList& arguments)
{
    ProgramRun run = tryProgram(arguments);
    if (run.status != 0)
        qFatal("%s: %s", qPrintable(arguments.join(' ')), qPrintable(run.messages));
    return run;
}

ProgramRun runUntilPictureShows(const QString& program, const QStringList& arguments)
{
    waitForScreen(false);
    QProcess process;
    ProgramRun run;
    run.milliseconds = millisecondsOf([&] {
        process.start(program, arguments);
        waitForScreen(true);
    });
    run.megabytes = peakMegabytes(process.processId());
    process.kill();
    process.waitForFinished();
    return run;
}

} // namespace beliefnet::test
