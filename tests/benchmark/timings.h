// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace beliefnet::test {

/// In milliseconds.
struct Times {
    explicit Times(std::vector<double> milliseconds);

    double median = 0;
    double percentile95 = 0;
    std::size_t count = 0;

    /// With the 95th percentile in brackets, if there were runs enough to tell it.
    QString text() const;
};

QString durationText(double milliseconds);
double millisecondsOf(const std::function<void()>& work);

/// Runs `work(0)` to `work(count - 1)`. `prepare` is not timed.
Times timeRuns(std::size_t count, const std::function<void(std::size_t)>& work,
               const std::function<void()>& prepare = {});

/// Runs the works by turns, so that whatever disturbs one disturbs all. Each does `items` things; times are for one.
std::vector<Times> timeByTurns(std::size_t count, const std::vector<std::function<void(std::size_t)>>& works,
                               std::size_t items = 1);

struct Target {
    QString text;
    bool isMet = false;
};

Target within(double milliseconds, double limit);
Target nearlyAllWithin(const Times& times, double limit);
Target underMegabytes(double megabytes, double limit);
Target operator&(const Target& one, const Target& other);

void printHeading(const QString& title);
void printRow(const QString& work, const QString& figure, const std::optional<Target>& target = {},
              const QString& beside = {});
/// The peer should take at least `wanted` times as long, by the medians.
void printFaster(const QString& work, const Times& ours, const QString& peerName, const Times& peer, double wanted);
/// Ours should take at most `allowed` times as long as the other.
void printAtMost(const QString& work, const Times& ours, const QString& otherName, const Times& other, double allowed);

/// The most that a running process has had resident.
double peakMegabytes(qint64 processId);
QString megabytesText(double megabytes);

} // namespace beliefnet::test
