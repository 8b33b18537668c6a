// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/evaluation.h"
#include "model/project/findings.h"
#include "model/project/set_up.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class EvaluationTest : public QObject
{
    Q_OBJECT

    static std::vector<std::uint64_t> placesOf(const QStringList& names)
    {
        Dataset dataset;
        for (const QString& name : names)
            dataset.addFrame({name});
        return framePlaces(dataset);
    }

private slots:
    void tooFewLabelsAreCounted()
    {
        const DrawnDataset dataset(4);
        const auto project = dataset.openLabelledProject();
        const QString error = errorOf(crossValidate(project->snapshot(), must(gatherTrainingSet(project->snapshot()))));
        VERIFY_CONTAINS(error, "too few labels");
        VERIFY_CONTAINS(error, "has 8 in 4 frame");
    }

    void crossValidationBeatsTheBaselineAndCanBeCancelled()
    {
        const DrawnDataset dataset(10);
        const auto project = dataset.openLabelledProject();
        const TrainingSet set = must(gatherTrainingSet(project->snapshot()));
        QCOMPARE(must(crossValidate(project->snapshot(), set)).exact, 100.0);
        VERIFY_CONTAINS(errorOf(crossValidate(project->snapshot(), set, [] { return true; })), "cancelled");
    }

    void maskOnlyExamplesHaveNoLabelledClassOrTag()
    {
        const DrawnDataset dataset(1);
        const auto project = dataset.openLabelledProject();
        const Ontology& ontology = project->contents().ontology();
        const auto examples =
            must(maskOnlyExamplesOf(project->snapshot(), must(gatherTrainingSet(project->snapshot()))));
        const study::Indices grass = examplesIn(study::Scope::Grass, examples, ontology);
        QCOMPARE(grass.size(), 2U);
        for (const std::size_t index : grass)
            QCOMPARE(ontology.name(examples[index].sample.context.target), "vegetation_grass");
        for (const study::Example& example : examples) {
            QVERIFY(example.sample.context.tags.empty());
            QVERIFY(!example.sample.context.nearest(*ontology.find("vegetation_grass_tall"), ontology));
        }
    }

    void placesAreFrameNumbersOnlyIfThoseAreClose()
    {
        using Places = std::vector<std::uint64_t>;
        QCOMPARE(placesOf({"train/iid000100", "train/iid000104", "valid/iid000101"}), (Places{100, 104, 101}));
        QCOMPARE(placesOf({"1700000000100", "1700000000200"}), (Places{0, 1}));
        QCOMPARE(placesOf({"north/7", "south/7"}), (Places{0, 1}));
        QCOMPARE(placesOf({"gate", "ford"}), (Places{0, 1}));
    }

    void yamahaGivesTheReferenceFigures()
    {
        SKIP_WITHOUT_YAMAHA();
        const QTemporaryDir scratch;
        must(createProject(yamahaPath("yamaha_v0"), scratch.filePath("y.beliefnet"), SetUp::ImportBundledLabels));
        const auto project = must(Project::open(scratch.filePath("y.beliefnet"), Access::Read));
        const Findings findings = must(investigate(project->snapshot(), must(gatherTrainingSet(project->snapshot())),
                                                   {.protocol = {.repeats = 1}}));
        const auto errorOfSystem = [&](study::System system) {
            return spreadOf(study::Metric::Mae, findings.series.at(indexOf(system)).repeats)->mean;
        };
        // The reference figures are rough ones that come with the labels, from other code and other folds.
        QCOMPARE(regionCount(findings.series.front()), 855U);
        VERIFY_NEAR(errorOfSystem(study::System::Baseline), 0.92, 0.005);
        VERIFY_NEAR(errorOfSystem(study::System::ClassForests), 0.63, 0.08);
        for (const study::System peer : {study::System::RegressionForest, study::System::Boosting}) {
            QCOMPARE_LT(errorOfSystem(peer), 0.54);
            QCOMPARE_LT(errorOfSystem(study::System::Refined), errorOfSystem(peer));
        }
    }
};

const bool evaluationRegistered = registerTest<EvaluationTest>("evaluation");

} // namespace beliefnet::test

#include "tst_evaluation.moc"
