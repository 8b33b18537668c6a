// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/random.h"
#include "model/project/label_edits.h"
#include "model/project/label_queues.h"
#include "model/project/ontology_edits.h"
#include "model/project/reshape_edits.h"
#include "model/project/set_up.h"
#include "model/wording/rule_wording.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

#include <QPainter>

namespace beliefnet::test {

class LabellingTest : public QObject
{
    Q_OBJECT

    /// An open project, of which the first frame is looked at.
    struct Desk {
        std::unique_ptr<Project> project;

        const Snapshot& snapshot() const { return project->snapshot(); }
        AssessedFrame frame() const { return must(assessFrame(snapshot(), FrameIndex{})); }
        RegionId at(Pixel pixel) const { return *frame().segmentation().regionAt(pixel); }
        int levelAt(Pixel pixel) const
        {
            const auto level = frame().level(at(pixel));
            return level ? level->value() : -1;
        }
        QString classAt(Pixel pixel) const { return classPhrase(frame().classId(at(pixel)), frame().ontology()); }
        int commit(const Result<Edit>& edit) const { return must(project->commit(must(edit))); }
        void rate(Pixel pixel, int level) const { commit(relabel(snapshot(), frame(), at(pixel), Level(level))); }
        void name(Pixel pixel, const QString& className) const
        {
            commit(changeClass(snapshot(), frame(), at(pixel), className));
        }
        QueueItems queue(Queue kind) const { return must(makeQueue(snapshot(), takeStock(snapshot()), {kind})); }
        ClassId classNamed(const char* className) const { return *project->contents().ontology().find(className); }
        void train() const
        {
            must(project->adopt(*trainModel(snapshot(), must(gatherTrainingSet(snapshot()))), Action::Retrain));
        }
    };

    static std::vector<Pixel> square(Pixel centre, int half)
    {
        return {centre + Pixel(-half, -half), centre + Pixel(half, -half), centre + Pixel(half, half),
                centre + Pixel(-half, half)};
    }

private slots:
    void init() { qputenv("BELIEFNET_AUTHOR", "first"); }

    void aSplitKeepsTheClassAndWhatForbidsDriving()
    {
        const DrawnDataset set;
        Desk desk{set.openProject()};
        const Pixel near(256, 260);
        const Pixel far(256, 110);
        const int pixels = desk.frame().segmentation().region(desk.at(near)).pixels;
        desk.name(near, "ground_mud");
        desk.rate(near, 9);
        const QString className = desk.classAt(near);
        // Both ends are inside the trail.
        desk.commit(splitRegion(desk.snapshot(), desk.frame(), {{250, 150}, {262, 150}}, {}));
        desk.project.reset();
        desk.project = set.openProject();
        QVERIFY(desk.at(near) != desk.at(far));
        const AssessedFrame frame = desk.frame();
        QCOMPARE(frame.segmentation().region(desk.at(near)).pixels + frame.segmentation().region(desk.at(far)).pixels,
                 pixels);
        QCOMPARE(desk.at({256, 147}), desk.at(far));
        QCOMPARE(desk.at({256, 153}), desk.at(near));
        for (const Pixel pixel : {near, far})
            QCOMPARE(std::pair(desk.classAt(pixel), desk.levelAt(pixel)), std::pair(className, 9));
        desk.rate(near, 2);
        QCOMPARE(desk.levelAt(far), 9);
        VERIFY_CONTAINS(errorOf(splitRegion(desk.snapshot(), desk.frame(), {near, near}, {})), "does not cut");
    }

    void mergingNeverHidesAHazard()
    {
        const DrawnDataset set;
        const Desk desk{set.openProject()};
        const auto merge = [&](Pixel one, Pixel other) {
            return mergeRegions(desk.snapshot(), desk.frame(), {desk.at(one), desk.at(other)});
        };
        desk.name(DrawnDataset::puddle, "agent_person");
        VERIFY_CONTAINS(errorOf(merge(DrawnDataset::puddle, DrawnDataset::leftGrass)), "hide a hazard (person)");
        desk.rate(DrawnDataset::leftGrass, 4);
        desk.commit(merge(DrawnDataset::leftGrass, DrawnDataset::rightGrass));
        QCOMPARE(desk.at(DrawnDataset::leftGrass), desk.at(DrawnDataset::rightGrass));
        QCOMPARE(desk.levelAt(DrawnDataset::rightGrass), 4);

        // A new mask has an obstacle where the merge held grass.
        QImage mask = DrawnDataset::mask();
        QPainter(&mask).fillRect(312, 100, 200, 172, QColor(255, 0, 0));
        QVERIFY(mask.save(set.frameFile(1, "labels.png")));
        QVERIFY(desk.at(DrawnDataset::leftGrass) != desk.at(DrawnDataset::rightGrass));
        QVERIFY(desk.levelAt(DrawnDataset::rightGrass) >= 9);
        VERIFY_CONTAINS(desk.frame().warnings.join(u' '), "no longer fits");
    }

    void aDrawnRegionIsUnratedAndTakesNoLabelFromBeneath()
    {
        const DrawnDataset set;
        const Desk desk{set.openProject()};
        desk.rate(DrawnDataset::rightGrass, 3);
        const Pixel labelled = desk.project->contents().labels.first().first().pixel;
        desk.commit(must(drawRegion(desk.snapshot(), desk.frame(), square(labelled, 20))).edit);
        QCOMPARE(desk.frame().segmentation().region(desk.at(labelled)).pixels, 41 * 41);
        QCOMPARE(desk.levelAt(labelled), -1);
        QCOMPARE(desk.levelAt(labelled + Pixel(40, 40)), 3);
        desk.rate(labelled, 7);
        QCOMPARE(desk.levelAt(labelled), 7);
        QCOMPARE(desk.levelAt(labelled + Pixel(40, 40)), 3);

        // Without the drawing, in another project or in this one, its label must not fall on the grass.
        const DrawnDataset other;
        const Desk colleague{other.openProject()};
        colleague.commit(
            importLabels(colleague.snapshot(), other.write("first.csv", exportLabels(desk.project->contents()))));
        desk.commit(restoreRegions(desk.snapshot(), FrameIndex{}));
        for (const Desk* either : {&desk, &colleague}) {
            QCOMPARE(either->levelAt(labelled), 3);
            QCOMPARE(either->queue(Queue::Displaced).size(), 1U);
        }
        const Label displaced = desk.queue(Queue::Displaced).front().region.labels.first();
        desk.commit(reseatLabel(desk.snapshot(), desk.frame(), desk.at(DrawnDataset::puddle), displaced));
        QCOMPARE(desk.levelAt(DrawnDataset::puddle), 7);
        QVERIFY(desk.queue(Queue::Displaced).empty());
    }

    void anyRegionEditsKeepEveryLabelOnItsGroundOrListed()
    {
        const DrawnDataset set(1);
        const Desk desk{set.openProject()};
        const AssessedFrame start = desk.frame();
        Random random(5);
        const auto anyPixel = [&] {
            return Pixel(static_cast<int>(random.below(512)), 100 + static_cast<int>(random.below(172)));
        };
        for (int step = 0; step < 24; ++step) {
            desk.rate(anyPixel(), static_cast<int>(random.below(9)));
            const AssessedFrame before = desk.frame();
            Result<Edit> edit = splitRegion(desk.snapshot(), before, {anyPixel(), anyPixel(), anyPixel()}, {});
            if (step % 3 == 1)
                edit = mergeRegions(desk.snapshot(), before, {desk.at(anyPixel()), desk.at(anyPixel())});
            if (step % 3 == 2)
                edit = drawRegion(desk.snapshot(), before, square(anyPixel(), 25)).map([](const Drawing& drawing) {
                    return drawing.edit;
                });
            if (edit)
                desk.commit(edit);
            const AssessedFrame frame = desk.frame();
            qsizetype labels = frame.labelled->displaced.size();
            int pixels = 0;
            for (std::size_t index = 0; index < frame.labelled->regions.size(); ++index) {
                const Region& region = frame.segmentation().regions[index];
                QCOMPARE(frame.segmentation().regionAt(region.anchor), static_cast<RegionId>(index));
                pixels += region.pixels;
                for (const Label& label : frame.labelled->regions[index].labels) {
                    QCOMPARE(label.sourceClass, sourceNameOf(region, desk.project->dataset().legend));
                    ++labels;
                }
            }
            QCOMPARE(pixels, 512 * 272);
            QCOMPARE(labels, desk.project->contents().labels.first().size());
        }
        QVERIFY(desk.project->contents().regionEdits.first().size() > 12);
        while (desk.project->nextUndo())
            must(desk.project->undo());
        QCOMPARE(desk.frame().segmentation().regions.size(), start.segmentation().regions.size());
    }

    void anInstanceIsOneRegion()
    {
        cv::Mat_<SourceClass> mask(10, 30, SourceClass{1});
        cv::Mat1w instances(10, 30, std::uint16_t{7});
        instances.colRange(10, 20) = 8;
        const Patches patches = findPatches(mask, instances);
        QCOMPARE(patches.sourceClasses.size(), 2U);
        QCOMPARE(patches.image.ownerAt(0, 0), patches.image.ownerAt(29, 9));
        QVERIFY(patches.image.ownerAt(9, 5) != patches.image.ownerAt(10, 5));
    }

    void remarksDoNotTrainAndAWrongMaskIsNotDrivable()
    {
        const DrawnDataset set(1);
        const Desk desk{set.openProject()};
        const std::size_t waiting = desk.queue(Queue::Unrated).size();
        desk.commit(importLabels(desk.snapshot(),
                                 set.write("second.csv", "frame,x,y,level,author\niid900001,256,220,1,second\n")));
        desk.commit(remarkOn(desk.snapshot(), desk.frame(),
                             std::vector{desk.at(DrawnDataset::trail), desk.at(DrawnDataset::trees)},
                             Remark::WrongMask));
        desk.commit(remarkOn(desk.snapshot(), desk.frame(), desk.at(DrawnDataset::leftGrass), Remark::CannotTell));
        QCOMPARE(desk.levelAt(DrawnDataset::trail), -1);
        QCOMPARE(desk.levelAt(DrawnDataset::trees), 9);
        QCOMPARE(desk.levelAt(DrawnDataset::leftGrass), desk.levelAt(DrawnDataset::rightGrass));
        QVERIFY(must(gatherTrainingSet(desk.snapshot())).samples.empty());
        QCOMPARE(desk.queue(Queue::Unrated).size(), waiting - 3);
        QCOMPARE(desk.queue(Queue::Remarked).size(), 3U);

        const DrawnDataset other(1);
        const Desk copy{other.openProject()};
        const QByteArray exported = exportLabels(desk.project->contents());
        copy.commit(importLabels(copy.snapshot(), other.write("all.csv", exported)));
        QCOMPARE(exportLabels(copy.project->contents()), exported);
        QCOMPARE(copy.levelAt(DrawnDataset::trail), -1);
        desk.rate(DrawnDataset::trail, 2);
        QCOMPARE(desk.levelAt(DrawnDataset::trail), 2);
        desk.commit(markDone(desk.snapshot(), FrameIndex{}, true));
        QVERIFY(desk.queue(Queue::Unrated).empty() && desk.queue(Queue::Informative).empty());
    }

    void aColleaguesFileOverwritesNothing()
    {
        const DrawnDataset mine;
        const DrawnDataset theirs;
        const Desk first{mine.openProject()};
        const Desk second{theirs.openProject()};
        first.rate(DrawnDataset::trail, 2);
        second.commit(
            importLabels(second.snapshot(), theirs.write("first.csv", exportLabels(first.project->contents()))));
        first.rate(DrawnDataset::trail, 3);
        qputenv("BELIEFNET_AUTHOR", "second");
        second.rate(DrawnDataset::trail, 6);
        qputenv("BELIEFNET_AUTHOR", "first");

        const QString file = mine.write("second.csv", exportLabels(second.project->contents()));
        VERIFY_CONTAINS(must(importLabels(first.snapshot(), file)).warnings.value(0), "later revision");
        QCOMPARE(first.commit(importLabels(first.snapshot(), file)), 1);
        QCOMPARE(first.commit(importLabels(first.snapshot(), file)), 0);
        QCOMPARE(disagreementOf(first.queue(Queue::Disputed).at(0).region.labels), 3);

        first.rate(DrawnDataset::trail, 6);
        QVERIFY(first.queue(Queue::Disputed).empty());
        QCOMPARE(first.commit(importLabels(first.snapshot(), file)), 0);
        const Agreement agreement = agreementOf(takeStock(first.snapshot())).overall;
        QCOMPARE(std::pair(agreement.pairs(), agreement.shareWithin(2)), std::pair(1, 0.0));
    }

    void kappaMatchesAWorkedExample()
    {
        // Squared gaps sum to 2. With each level twice from both authors, chance gives 6 * 4/3 = 8.
        Agreement agreement;
        for (const auto& [one, other] : {std::pair(1, 1), {1, 2}, {2, 1}, {2, 2}, {3, 3}, {3, 3}})
            agreement.add(Level(one), Level(other));
        VERIFY_NEAR(*agreement.kappa(), 0.75, 1e-12);
        VERIFY_NEAR(agreement.shareWithin(0), 4.0 / 6, 1e-12);
    }

    void labelsRulesAndModelsFollowARename()
    {
        const DrawnDataset set;
        Desk desk{set.openLabelledProject()};
        desk.commit(
            putRule(desk.project->contents(), RuleId{1}, RuleKind::Immutable, "vegetation_grass_tall is at least 8"));
        desk.train();
        const ClassId tall = desk.classNamed("vegetation_grass_tall");
        ClassChoice choice{"Elephant grass", desk.classNamed("vegetation_grass"), Role::Surface, Level(6)};
        desk.commit(putClass(desk.project->contents(), tall, choice));
        desk.project.reset();
        desk.project = set.openProject();
        const Contents& contents = desk.project->contents();
        QCOMPARE(desk.classAt(DrawnDataset::rightGrass), "elephant grass");
        QCOMPARE(desk.levelAt(DrawnDataset::rightGrass), 8);
        QCOMPARE(ruleSpelling(contents.rule(RuleId{1})->statement, contents.ontology()),
                 "elephant_grass is at least 8");
        const QByteArray exported = exportLabels(contents);
        QVERIFY(exported.contains("elephant_grass") && !exported.contains("grass_tall"));
        QCOMPARE(desk.commit(importLabels(desk.snapshot(), set.write("again.csv", exported))), 0);
        VERIFY_CONTAINS(errorOf(putRule(contents, RuleId{2}, RuleKind::Immutable, "elephant_grass is at least 8")),
                        "says the same");
        for (const char* bad : {"water", "", "<b>", "7up"}) {
            choice.name = bad;
            QVERIFY2(!putClass(contents, tall, choice), bad);
        }
        must(desk.project->undo());
        QCOMPARE(desk.classAt(DrawnDataset::rightGrass), "tall grass");
    }

    void classesCanBeAddedMovedAndRated()
    {
        const DrawnDataset set;
        Desk desk{set.openLabelledProject()};
        desk.commit(putRule(desk.project->contents(), RuleId{1}, RuleKind::Immutable, "vegetation is at least 1"));
        desk.commit(putClass(desk.project->contents(), {}, {"bog", desk.classNamed("ground"), {}, Level(8)}));
        const ClassId low = desk.classNamed("vegetation_grass_low");
        const ClassChoice moved{"vegetation_grass_low", desk.classNamed("bog")};
        VERIFY_CONTAINS(errorOf(putClass(desk.project->contents(), low, moved)), "needs a reason");
        desk.commit(putClass(desk.project->contents(), low, moved, "it grows on bogs here"));
        VERIFY_CONTAINS(errorOf(putClass(desk.project->contents(), desk.classNamed("bog"), {"bog", low})),
                        "under itself");
        const auto modelLevel = [&] {
            return desk.frame().assessment(desk.at(DrawnDataset::leftGrass)).level->value();
        };
        QCOMPARE(modelLevel(), 8);
        desk.project.reset();
        desk.project = set.openProject();
        QCOMPARE(modelLevel(), 8);
        must(desk.project->undo());
        QCOMPARE(modelLevel(), 2);
        must(desk.project->undo());
        QVERIFY(!desk.project->contents().ontology().definition(desk.classNamed("bog")).isListed);
        QVERIFY(putClass(desk.project->contents(), {}, {"bog"}));
    }

    void theQueuesFindWhatTheyPromise()
    {
        const DrawnDataset set(12);
        const Desk desk{set.openLabelledProject()};
        // Only trails and puddles lack labels, and one of each says more than two of either.
        const QueueItems informative = desk.queue(Queue::Informative);
        QCOMPARE(informative.size(), 24U);
        QVERIFY(informative[0].region.classId != informative[1].region.classId);
        QVERIFY(desk.queue(Queue::ProbablyWrong).empty());
        desk.rate(DrawnDataset::leftGrass, 6);
        const QueueItems wrong = desk.queue(Queue::ProbablyWrong);
        QCOMPARE(wrong.size(), 1U);
        QCOMPARE(desk.at(wrong[0].region.anchor), desk.at(DrawnDataset::leftGrass));
        VERIFY_NEAR(*wrong[0].expected, 2, 0.4);
    }

    void theSecondOpinionAgreesAsItsMakersCounted()
    {
        SKIP_WITHOUT_YAMAHA();
        const QTemporaryDir scratch;
        const QString path = scratch.filePath("yamaha.beliefnet");
        must(createProject(yamahaPath(""), path, SetUp::ListFrames));
        const Desk desk{must(Project::open(path, Access::Edit))};
        desk.commit(importLabels(desk.snapshot(), yamahaPath("labels.csv")));
        desk.commit(importLabels(desk.snapshot(), yamahaPath("second-opinion.csv")));
        QCOMPARE(desk.commit(importLabels(desk.snapshot(), yamahaPath("second-opinion.csv"))), 0);
        const Agreement agreement = agreementOf(takeStock(desk.snapshot())).overall;
        QCOMPARE(agreement.pairs(), 160);
        VERIFY_NEAR(agreement.shareWithin(0), 0.82, 0.006);
        VERIFY_NEAR(agreement.shareWithin(1), 0.99, 0.006);
    }
};

const bool labellingRegistered = registerTest<LabellingTest>("labelling");

} // namespace beliefnet::test

#include "tst_labelling.moc"
