// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/reports.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

#include <set>

namespace beliefnet::test {

using study::Experiment;
using study::Series;

class ExperimentsTest : public QObject
{
    Q_OBJECT

    /// Two grasses, a trail and a tree in each frame, with levels drawn at random.
    static std::vector<study::Example> drive(std::size_t frameCount, std::uint64_t step = 1)
    {
        Random random(3);
        std::vector<study::Example> examples;
        for (std::size_t frame = 0; frame < frameCount; ++frame) {
            for (const char* name :
                 {"vegetation_grass_low", "vegetation_grass_tall", "trail_soil_rough", "vegetation_tree_dense"}) {
                Context context = randomContext(random);
                context.target = classNamed(name);
                examples.push_back(
                    {{context, Level(static_cast<int>(random.below(9)))}, context.target, frame, frame * step});
            }
        }
        return examples;
    }

    static study::Indices surfaces(const std::vector<study::Example>& examples)
    {
        return examplesIn(study::Scope::Surfaces, examples, knowledgeOf().ontology);
    }

    static std::vector<int> levelsOf(const std::vector<Series>& found, const std::function<bool(std::size_t)>& isWanted)
    {
        std::vector<int> levels;
        for (const Series& series : found) {
            for (const study::Outcome& outcome : series.repeats.front()) {
                if (isWanted(outcome.example))
                    levels.push_back(outcome.prediction.level.value());
            }
        }
        return levels;
    }

private slots:
    void foldsKeepRunsTogetherAndScoreEachLabelOnce()
    {
        const auto examples = drive(200, 2);
        QCOMPARE(surfaces(examples).size(), 600U);
        study::Indices tested;
        for (const study::Split& split : makeSplits(examples, surfaces(examples), study::Splitting::Folds, 1)) {
            std::set<std::uint64_t> runs;
            for (const std::size_t index : split.test)
                runs.insert(examples[index].place / 25);
            for (const std::size_t index : split.train)
                QVERIFY(!runs.contains(examples[index].place / 25));
            QCOMPARE(split.train.size() + split.test.size(), 600U);
            tested.insert(tested.end(), split.test.begin(), split.test.end());
        }
        std::ranges::sort(tested);
        QCOMPARE(tested, surfaces(examples));
    }

    void aShortDriveGetsShorterRuns()
    {
        QCOMPARE(runLength(drive(24), surfaces(drive(24))), 2U);
        QCOMPARE(runLength(drive(5), surfaces(drive(5))), 1U);
    }

    void thePapersSplitTakesAFifthOfTheFrames()
    {
        const auto examples = drive(50);
        const auto splitBy = [&](std::uint32_t seed) {
            return makeSplits(examples, surfaces(examples), study::Splitting::Paper, seed);
        };
        const auto splits = splitBy(1);
        QCOMPARE(splits.size(), 1U);
        std::set<std::size_t> frames;
        for (const std::size_t index : splits.front().test)
            frames.insert(examples[index].frame);
        QCOMPARE(frames.size(), 10U);
        QCOMPARE(splits.front().test.size(), 30U);
        QVERIFY(splitBy(2).front().test != splits.front().test);
    }

    void aScoredFramesLevelsReachNoSystemAndNoRule()
    {
        // Turned to 10, the frame's three labels would be enough to change the rule's trust.
        const Knowledge knowledge = knowledgeOf({ruleOf("any is at least 7")});
        auto examples = drive(10);
        const study::Plan plan{Experiment::Comparison, {.repeats = 1}};
        const auto before = runExperiment(plan, examples, knowledge).value();
        const auto isInFrame = [&](std::size_t index) { return examples[index].frame == 4; };
        for (study::Example& example : examples)
            example.sample.level = example.frame == 4 ? keepClearLevel : example.sample.level;
        const auto after = runExperiment(plan, examples, knowledge).value();
        QCOMPARE(levelsOf(before, isInFrame).size(), 3 * study::allSystems.size());
        QCOMPARE(levelsOf(after, isInFrame), levelsOf(before, isInFrame));
        QVERIFY(levelsOf(after, std::not_fn(isInFrame)) != levelsOf(before, std::not_fn(isInFrame)));
    }

    void threadsDoNotChangeTheFindings()
    {
        const auto levelsOn = [](unsigned threads) {
            const study::Plan plan{.protocol = {.repeats = 1}, .threads = threads};
            return levelsOf(runExperiment(plan, drive(15), knowledgeOf()).value(), [](std::size_t) { return true; });
        };
        QCOMPARE(levelsOn(1), levelsOn(3));
    }

    void sizesDoubleFromTwentyFive()
    {
        const study::Plan plan{Experiment::TrainingSize, {.repeats = 2}, {study::System::Baseline}};
        const auto found = runExperiment(plan, drive(50), knowledgeOf()).value();
        std::vector<std::size_t> sizes;
        for (const Series& series : found) {
            sizes.push_back(series.trainSize);
            QCOMPARE(regionCount(series), 150U);
        }
        QCOMPARE(sizes, (std::vector<std::size_t>{25, 50, 100, 120}));
    }

    void anUnseenClassIsNeverLearntFrom()
    {
        // The paper's forest gives the baseline exactly when it has no label of the class.
        const auto examples = drive(20);
        const study::Plan plan{
            Experiment::UnseenClass, {.repeats = 1}, {study::System::Baseline, study::System::ClassForests}};
        const auto rows =
            rowsOf(study::Report::UnseenClass, runExperiment(plan, examples, knowledgeOf()).value(), examples);
        QCOMPARE(rows.size(), 2U + 2 * 3);
        QCOMPARE(regionCount(rows[0]), 60U);
        QCOMPARE(rows[0].trainSize, 32U);
        const auto all = [](std::size_t) { return true; };
        QCOMPARE(levelsOf({rows[1]}, all), levelsOf({rows[0]}, all));
    }

    void theActivationGridIsOnGrass()
    {
        const auto found = runExperiment({Experiment::Activations, {.repeats = 1}}, drive(10), knowledgeOf()).value();
        QCOMPARE(found.size(), 16U);
        std::set<double> confidences;
        for (const Series& series : found) {
            QCOMPARE(regionCount(series), 20U);
            confidences.insert(series.repeats[0][0].prediction.report->confidence);
        }
        QVERIFY(confidences.size() > 1);
    }

    void onlyMistakesAreCorrected()
    {
        const auto found = runExperiment({Experiment::Corrections, {.repeats = 1}}, drive(10), knowledgeOf()).value();
        for (const study::Outcome& outcome : found.front().repeats.front())
            QCOMPARE(outcome.correction.has_value(), outcome.error() != 0);
        QVERIFY(spreadOf(study::Metric::CorrectionHolds, found.front().repeats)->mean > 80);
    }

    void cancellingStopsEarly()
    {
        std::size_t trials = 0;
        const study::Watcher watcher{[&](std::size_t done, std::size_t) { trials = done; },
                                     [&] { return trials >= 2; }};
        const auto found = runExperiment({.threads = 1}, drive(10), knowledgeOf(), watcher);
        QCOMPARE(found.error().cause, study::Failure::Cause::Cancelled);
        QCOMPARE(trials, 2U);
    }
};

const bool experimentsRegistered = registerTest<ExperimentsTest>("experiments");

} // namespace beliefnet::test

#include "tst_experiments.moc"
