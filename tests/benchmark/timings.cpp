// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/timings.h"

#include "model/formats/files.h"
#include "tests/support/support.h"

#include <cstdio>

namespace beliefnet::test {
namespace {

QString figureText(double value)
{
    return QLocale(QLocale::English).toString(value, 'f', static_cast<int>(value < 100) + static_cast<int>(value < 10));
}

} // namespace

Times::Times(std::vector<double> milliseconds) : count(milliseconds.size())
{
    std::ranges::sort(milliseconds);
    median = milliseconds.at((count - 1) / 2);
    percentile95 = milliseconds.at((count - 1) * 95 / 100);
}

QString Times::text() const
{
    return count < 30 ? durationText(median) : durationText(median) + " (" + durationText(percentile95) + ')';
}

QString durationText(double milliseconds)
{
    if (milliseconds < 0.5)
        return figureText(milliseconds * 1000) + " µs";
    return milliseconds < 1000 ? figureText(milliseconds) + " ms" : figureText(milliseconds / 1000) + " s";
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

Times timeRuns(std::size_t count, const std::function<void(std::size_t)>& work, const std::function<void()>& prepare)
{
    std::vector<double> milliseconds;
    for (std::size_t run = 0; run < count; ++run) {
        if (prepare)
            prepare();
        milliseconds.push_back(millisecondsOf([&] { work(run); }));
    }
    return Times(milliseconds);
}

std::vector<Times> timeByTurns(std::size_t count, const std::vector<std::function<void(std::size_t)>>& works,
                               std::size_t items)
{
    std::vector<std::vector<double>> milliseconds(works.size());
    for (std::size_t run = 0; run < count; ++run) {
        for (std::size_t work = 0; work < works.size(); ++work)
            milliseconds[work].push_back(millisecondsOf([&] { works[work](run); }) / static_cast<double>(items));
    }
    return {milliseconds.begin(), milliseconds.end()};
}

Target within(double milliseconds, double limit)
{
    return {limit < 1000 ? QString("%1 ms").arg(limit) : QString("%1 s").arg(limit / 1000), milliseconds <= limit};
}

Target nearlyAllWithin(const Times& times, double limit)
{
    return {QString("95% in %1 ms").arg(limit), times.percentile95 <= limit};
}

Target underMegabytes(double megabytes, double limit)
{
    return {megabytesText(limit), megabytes < limit};
}

Target operator&(const Target& one, const Target& other)
{
    return {one.text + ", " + other.text, one.isMet && other.isMet};
}

void printHeading(const QString& title)
{
    printRow("**" + title + "**", {});
}

void printRow(const QString& work, const QString& figure, const std::optional<Target>& target, const QString& beside)
{
    QStringList cells{work, figure, beside, {}, {}};
    if (target)
        cells = cells.first(3) << target->text << (target->isMet ? "yes" : "**no**");
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

void printFaster(const QString& work, const Times& ours, const QString& peerName, const Times& peer, double wanted)
{
    const double ratio = peer.median / ours.median;
    printRow(work, ours.text(), Target{QString("%1 times faster").arg(wanted), ratio >= wanted},
             QString("%1 %2: %3 times").arg(peerName, peer.text(), figureText(ratio)));
}

void printAtMost(const QString& work, const Times& ours, const QString& otherName, const Times& other, double allowed)
{
    const double ratio = ours.median / other.median;
    printRow(work, ours.text(), Target{QString("at most %1 times").arg(allowed), ratio <= allowed},
             QString("%1 %2: %3 times").arg(otherName, other.text(), figureText(ratio)));
}

double peakMegabytes(qint64 processId)
{
    const QString status = must(readText(QString("/proc/%1/status").arg(processId)));
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
}

QString megabytesText(double megabytes)
{
    return QString("%1 MB").arg(qRound(megabytes));
}

} // namespace beliefnet::test
