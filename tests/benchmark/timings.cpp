// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/timings.h"

#include <QElapsedTimer>

#include <cstdio>

namespace beliefnet::test {

void printTimes(const QString& work, std::vector<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    const auto at = [&](std::size_t percent) { return milliseconds[(milliseconds.size() - 1) * percent / 100]; };
    std::printf("| %s | %.4g | %.4g |\n", qPrintable(work), at(50), at(95));
    std::fflush(stdout);
}

void timeRuns(const QString& name, std::size_t count, const std::function<void(std::size_t)>& work,
              std::size_t itemsPerRun, const std::function<void()>& prepare)
{
    std::vector<double> milliseconds;
    for (std::size_t run = 0; run < count; ++run) {
        if (prepare)
            prepare();
        QElapsedTimer timer;
        timer.start();
        work(run);
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6 / static_cast<double>(itemsPerRun));
    }
    printTimes(name, milliseconds);
}

} // namespace beliefnet::test
