// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/metrics.h"
#include "tests/support/support.h"

namespace beliefnet::test {

using study::Metric;

class MetricsTest : public QObject
{
    Q_OBJECT

    /// From pairs of a label and a predicted level.
    static study::Outcomes outcomesOf(const std::vector<std::pair<int, int>>& pairs)
    {
        study::Outcomes outcomes;
        for (const auto& [label, level] : pairs)
            outcomes.push_back({outcomes.size(), Level(label), {Level(level)}});
        return outcomes;
    }

private slots:
    void accuracyIsAsCountedByHand()
    {
        const auto outcomes = outcomesOf({{3, 3}, {3, 4}, {6, 4}, {1, 5}, {7, 6}});
        QCOMPARE(score(Metric::Exact, outcomes).value(), 20.0);
        QCOMPARE(score(Metric::Fuzzy, outcomes).value(), 60.0);
        QCOMPARE(score(Metric::Mae, outcomes).value(), 1.6);
        QCOMPARE(score(Metric::TooSafe, outcomes).value(), 20.0);
        QVERIFY(!score(Metric::CalibrationError, outcomes));
        QVERIFY(!score(Metric::CorrectionHolds, outcomes));
        QVERIFY(!study::score(Metric::Exact, {}));
    }

    void likelyRangesIncludeBothEnds()
    {
        auto outcomes = outcomesOf({{2, 3}, {6, 3}});
        outcomes[0].prediction.report = {0.5, {Level(2), Level(4)}, true, true};
        outcomes[1].prediction.report = {0.5, {Level(3), Level(3)}, false, std::nullopt};
        QCOMPARE(score(Metric::LikelyHolds, outcomes).value(), 50.0);
        QCOMPARE(score(Metric::LikelySpan, outcomes).value(), 2.0);
        QCOMPARE(score(Metric::Unfamiliar, outcomes).value(), 50.0);
        QCOMPARE(score(Metric::Readable, outcomes).value(), 100.0);
    }

    void calibrationBinsHoldEqualCounts()
    {
        // Forty answers, in turn at 30% and all wrong, and at 90% and all right: gaps of 0.3 and 0.1.
        study::Outcomes outcomes;
        for (std::size_t index = 0; index < 40; ++index) {
            const bool isRight = index % 2 == 1;
            outcomes.push_back({index, Level(4), {Level(isRight ? 4 : 5), study::SelfReport{isRight ? 0.9 : 0.3}}});
        }
        const auto bins = study::calibrationBins(outcomes);
        QCOMPARE(bins.size(), 10U);
        QVERIFY(std::ranges::all_of(bins, [](const auto& bin) { return bin.count == 4; }));
        QCOMPARE(bins.front().confidence, 0.3);
        QCOMPARE(bins.back().accuracy, 1.0);
        QCOMPARE(score(Metric::CalibrationError, outcomes).value(), 0.2);
    }

    void spreadIsTheSampleDeviation()
    {
        const std::vector repeats{outcomesOf({{0, 1}}), outcomesOf({{0, 3}}), outcomesOf({}), outcomesOf({{0, 5}})};
        QCOMPARE(spreadOf(Metric::Mae, repeats)->mean, 3.0);
        QCOMPARE(spreadOf(Metric::Mae, repeats)->deviation, 2.0);
    }

    void confusionKeepsItsRegions()
    {
        const study::Confusion cells = study::confusionOf(outcomesOf({{6, 4}, {3, 3}, {6, 4}}));
        QCOMPARE(cells[6][4], (std::vector<std::size_t>{0, 2}));
        QCOMPARE(cells[3][3], std::vector<std::size_t>{1});
        QVERIFY(cells[4][6].empty());
    }
};

const bool metricsRegistered = registerTest<MetricsTest>("metrics");

} // namespace beliefnet::test

#include "tst_metrics.moc"
