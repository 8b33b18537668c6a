// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace beliefnet::test {

/// Prints a table row with the median and the 95th percentile.
void printTimes(const QString& work, std::vector<double> milliseconds);

/// Runs `work(0)` to `work(count - 1)`. Each does `itemsPerRun` things, and the row is for one. `prepare` is not timed.
void timeRuns(const QString& name, std::size_t count, const std::function<void(std::size_t)>& work,
              std::size_t itemsPerRun = 1, const std::function<void()>& prepare = {});

void timeWindow(const QString& project);
/// Writes the data set's frames into `scratch` at 30 a second, while the window follows.
void timeLiveFolder(const QString& dataset, const QString& scratch);

} // namespace beliefnet::test
