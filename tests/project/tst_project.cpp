// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "model/project/set_up.h"
#include "model/project/trainer.h"
#include "model/project/training.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class ProjectTest : public QObject
{
    Q_OBJECT

    struct Spot {
        AssessedFrame frame;
        RegionId id;

        std::optional<Level> modelLevel() const { return frame.assessment(id).level; }
        std::optional<Level> level() const { return frame.level(id); }
    };

    static Spot spot(const Project& project, Pixel pixel, int frameIndex = 0)
    {
        const AssessedFrame frame = must(assessFrame(project.snapshot(), static_cast<FrameIndex>(frameIndex)));
        return {frame, *frame.segmentation().regionAt(pixel)};
    }

    static void label(Project& project, Pixel pixel, int level, int frameIndex = 0)
    {
        const Spot where = spot(project, pixel, frameIndex);
        must(project.commit(must(relabel(project.snapshot(), where.frame, where.id, Level(level)))));
    }

    static void reclass(Project& project, Pixel pixel, const QString& name, int frameIndex = 0)
    {
        const Spot where = spot(project, pixel, frameIndex);
        must(project.commit(must(changeClass(project.snapshot(), where.frame, where.id, name))));
    }

    static void addRule(Project& project, const QString& text, RuleKind kind)
    {
        must(project.commit(must(putRule(project.contents(), project.nextRuleId(), kind, text))));
    }

    static void retrain(Project& project)
    {
        must(project.adopt(*trainModel(project.snapshot(), must(gatherTrainingSet(project.snapshot()))),
                           Action::Retrain));
    }

    static QByteArray stateOf(const Project& project)
    {
        const Contents& contents = project.contents();
        QByteArray state = exportLabels(contents) + exportTags(contents) + settingsRecord(contents.settings).value +
                           retrainingRecord(contents.retrainsAutomatically).value +
                           project.snapshot().trained.stored.network.toHex();
        for (const Rule& rule : contents.rulesById())
            state += ruleRecord(rule.id, rule.kind, rule.text).value;
        return state;
    }

private slots:
    void everyEditUndoesAndRedoesAcrossReopening()
    {
        const DrawnDataset set;
        auto project = set.openProject();
        const std::vector<std::function<void()>> edits{
            [&] { label(*project, DrawnDataset::trail, 4); },
            [&] { label(*project, DrawnDataset::trail, 6); },
            [&] { reclass(*project, DrawnDataset::leftGrass, "lava"); },
            [&] {
                must(project->commit(
                    must(setTag(project->snapshot(), project->dataset().frameIndices(), "Ground", "wet"))));
            },
            [&] { addRule(*project, "trail when near lava is at least 7", RuleKind::Immutable); },
            [&] { retrain(*project); },
            [&] {
                must(project->commit(
                    must(putRule(project->contents(), RuleId{1}, RuleKind::Mutable, "trail is 3", "why"))));
            },
            [&] { must(project->commit(changeSettings({.tau = {3.5F}}, "tau"))); },
            [&] { must(project->commit(setAutomaticRetraining(false))); },
            [&] { must(project->commit(must(removeRule(project->contents(), RuleId{1})))); },
        };
        QByteArrayList states{stateOf(*project)};
        for (const auto& edit : edits) {
            edit();
            QVERIFY(stateOf(*project) != states.last());
            states << stateOf(*project);
        }
        const auto reopened = [&] {
            project.reset();
            project = set.openProject();
            return stateOf(*project);
        };
        for (qsizetype step = states.size() - 2; step >= 0; --step) {
            must(project->undo());
            QCOMPARE(stateOf(*project), states[step]);
            QCOMPARE(reopened(), states[step]);
        }
        QVERIFY(!project->nextUndo());
        for (qsizetype step = 1; step < states.size(); ++step) {
            must(project->redo());
            QCOMPARE(reopened(), states[step]);
        }
        QCOMPARE(project->history().size(), 1 + 3 * std::ssize(edits));
        QCOMPARE(project->nextRuleId(), RuleId{2});
    }

    void theModelDoesNotDependOnTheOrderOfEdits()
    {
        const std::vector<std::function<void(Project&)>> edits{
            [](Project& project) { label(project, DrawnDataset::trail, 2, 1); },
            [](Project& project) { label(project, DrawnDataset::leftGrass, 6); },
            [](Project& project) { reclass(project, DrawnDataset::puddle, "tar"); },
            [](Project& project) { reclass(project, DrawnDataset::rightGrass, "lava", 1); },
            [](Project& project) { addRule(project, "trail is at least 2", RuleKind::Mutable); },
            [](Project& project) { addRule(project, "any when near water is at least 3", RuleKind::Mutable); },
        };
        std::array<std::vector<PerLevel>, 2> answers;
        for (std::size_t direction = 0; direction < 2; ++direction) {
            const DrawnDataset set;
            const auto project = set.openProject();
            for (std::size_t step = 0; step < edits.size(); ++step) {
                edits[direction == 0 ? step : edits.size() - 1 - step](*project);
                retrain(*project);
            }
            for (const FrameIndex index : project->dataset().frameIndices()) {
                for (const Assessment& assessment : must(assessFrame(project->snapshot(), index)).assessments)
                    answers[direction].push_back(assessment.probabilities);
            }
        }
        QVERIFY(answers[0] == answers[1]);
    }

    void aLabelHoldsExceptBelowARedLine()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        label(*project, DrawnDataset::trees, 2);
        retrain(*project);
        QCOMPARE(spot(*project, DrawnDataset::trees).level(), Level(2));
        QCOMPARE(spot(*project, DrawnDataset::trees).modelLevel(), Level(9));
        QCOMPARE(spot(*project, DrawnDataset::trees, 1).level(), Level(9));

        addRule(*project, "vegetation_tree is at least 8", RuleKind::Immutable);
        const Spot held = spot(*project, DrawnDataset::trees);
        QCOMPARE(held.level(), Level(8));
        QVERIFY(held.frame.labelCrossesRedLine(held.id));
        VERIFY_CONTAINS(errorOf(removeRule(project->contents(), RuleId{1}, " ")), "needs a reason");
        must(project->commit(must(removeRule(project->contents(), RuleId{1}, "felled"))));
        QCOMPARE(project->history().last().summary.reason, "felled");
    }

    void unknownGroundIsNotDrivable()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        for (const int frame : {0, 1}) {
            reclass(*project, DrawnDataset::puddle, "tar", frame);
            reclass(*project, DrawnDataset::rightGrass, "unlabelled", frame);
        }
        retrain(*project);
        QCOMPARE(spot(*project, DrawnDataset::puddle, 1).level(), std::nullopt);

        label(*project, DrawnDataset::puddle, 7);
        label(*project, DrawnDataset::rightGrass, 1);
        retrain(*project);
        QCOMPARE(spot(*project, DrawnDataset::puddle, 1).level(), Level(7));
        QCOMPARE(spot(*project, DrawnDataset::rightGrass).level(), Level(1));
        QCOMPARE(spot(*project, DrawnDataset::rightGrass, 1).level(), std::nullopt);
    }

    void aLevelSaysNothingOfADangerFoundLater()
    {
        for (const char* danger : {"water_stream_deep", "agent_person_pedestrian", "minefield", "unlabelled"}) {
            const DrawnDataset set;
            const auto project = set.openProject();
            label(*project, DrawnDataset::trail, 2);
            reclass(*project, DrawnDataset::trail, "trail_soil_rough");
            QCOMPARE(spot(*project, DrawnDataset::trail).level(), Level(2));
            reclass(*project, DrawnDataset::trail, danger);
            retrain(*project);
            QVERIFY(spot(*project, DrawnDataset::trail).level().value_or(impassableLevel) >= impassableLevel);

            const DrawnDataset otherSet;
            const auto other = otherSet.openProject();
            must(other->commit(must(
                importLabels(other->snapshot(), otherSet.write("labels.csv", exportLabels(project->contents()))))));
            QCOMPARE(spot(*other, DrawnDataset::trail).level(), spot(*project, DrawnDataset::trail).level());
            label(*project, DrawnDataset::trail, 2);
            QCOMPARE(spot(*project, DrawnDataset::trail).level(), Level(2));
        }
    }

    void onlyItsAuthorCanUndoARedLine()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        addRule(*project, "trail is at least 7", RuleKind::Immutable);
        qputenv("BELIEFNET_AUTHOR", "other");
        const QString error = errorOf(project->undo());
        qputenv("BELIEFNET_AUTHOR", "tester");
        VERIFY_CONTAINS(error, "with a reason");
        must(project->undo());
        QCOMPARE(project->history().last().summary.reason, "Undone by its author");
    }

    void framesThatComeBackAreTrainedOn()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        label(*project, DrawnDataset::trail, 2);
        label(*project, DrawnDataset::trail, 5, 1);
        QVERIFY(QFile::rename(set.frameFile(2, "rgb.jpg"), set.path("away")));
        retrain(*project);
        QCOMPARE(project->snapshot().trained.stored.labelCount, 1);
        QVERIFY(QFile::rename(set.path("away"), set.frameFile(2, "rgb.jpg")));
        const Trainer trainer(*project);
        QTRY_COMPARE(project->snapshot().trained.stored.labelCount, 2);
    }

    void aClassChangeReachesTheRulesAroundIt()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        addRule(*project, "trail when near agent_person within 10 m is at least 7", RuleKind::Immutable);
        QCOMPARE(spot(*project, DrawnDataset::trail).level(), Level(1));
        reclass(*project, DrawnDataset::puddle, "agent_person_pedestrian");
        QCOMPARE(spot(*project, DrawnDataset::trail).level(), Level(7));
    }

    void aLabelThatNoLongerFitsIsKeptAndListed()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        label(*project, DrawnDataset::trail, 3);
        QImage flooded = DrawnDataset::mask();
        flooded.fill(qRgb(255, 0, 128));
        QVERIFY(flooded.save(set.frameFile(1, "labels.png")));
        const Spot now = spot(*project, DrawnDataset::trail);
        QCOMPARE(now.level(), Level(6));
        VERIFY_CONTAINS(now.frame.warnings.join(u' '), "no longer fits");
        QCOMPARE(project->contents().levelLabelCount, 1);
    }

    void badFramesAreNamedAndTheOthersOpen()
    {
        const DrawnDataset set(6);
        QVERIFY(QFile::remove(set.frameFile(1, "labels.png")));
        must(writeBytes(set.frameFile(2, "rgb.jpg"), "not a picture"));
        QVERIFY(QFile::resize(set.frameFile(3, "rgb.jpg"), QFileInfo(set.frameFile(3, "rgb.jpg")).size() / 2));
        QVERIFY(DrawnDataset::mask().copy(0, 0, 100, 100).save(set.frameFile(4, "labels.png")));
        QImage stray = DrawnDataset::mask();
        for (int x = 0; x < 500; ++x)
            stray.setPixel(x, 250, qRgb(1, 2, 3));
        QVERIFY(stray.save(set.frameFile(5, "labels.png")));

        QCOMPARE(
            must(createProject(set.folder(), set.path("project.beliefnet"), SetUp::CheckFrames)),
            (QStringList{set.frameFile(1, "labels.png") + ": the file is missing",
                         set.frameFile(2, "rgb.jpg") + ": the file is damaged or is not a picture",
                         set.frameFile(3, "rgb.jpg") + ": the picture is cut short",
                         set.frameFile(4, "labels.png") + ": this is 100 x 100 pixels, but the picture is 512 x 272",
                         set.frameFile(5, "labels.png") +
                             ": 500 pixel(s) fit no class of the legend, and count as unlabelled (#010203)"}));
        const auto project = set.openProject();
        QCOMPARE(spot(*project, {256, 250}, 4).level(), std::nullopt);
        QCOMPARE(spot(*project, DrawnDataset::trail, 5).level(), Level(1));
    }

    void aVanishedDataSetLosesNothing()
    {
        const DrawnDataset set;
        auto project = set.openProject();
        label(*project, DrawnDataset::trail, 3);
        retrain(*project);
        const QByteArray state = stateOf(*project);
        project.reset();
        QVERIFY(QDir().rename(set.folder(), set.path("elsewhere")));
        project = set.openProject();
        VERIFY_CONTAINS(errorOf(gatherTrainingSet(project->snapshot())), set.folder());
        QCOMPARE(stateOf(*project), state);
    }

    void aSecondEditorIsRefusedAndAReaderIsNot()
    {
        const DrawnDataset set;
        const auto first = set.openProject();
        label(*first, DrawnDataset::trail, 3);
        VERIFY_CONTAINS(errorOf(Project::open(first->path(), Access::Edit)), "another BeliefNet process");
        const auto reader = must(Project::open(first->path(), Access::Read));
        QCOMPARE(stateOf(*reader), stateOf(*first));
        VERIFY_CONTAINS(errorOf(reader->undo()), "reading only");
    }

    void foreignDamagedAndNewerFilesAreRefusedUnchanged()
    {
        const DrawnDataset set;
        const QByteArray whole = must(readBytes(set.openProject()->path()));
        QByteArray newer = whole;
        newer[63] = 99; // The low byte of SQLite's user version.
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray("frame,x,y\n"), whole.first(whole.size() / 2), newer}) {
            const QString path = set.write("other.beliefnet", bytes);
            VERIFY_CONTAINS(errorOf(Project::open(path, Access::Edit)), path);
            VERIFY_CONTAINS(errorOf(createProject(set.folder(), path, SetUp::ListFrames)), "exists already");
            QCOMPARE(must(readBytes(path)), bytes);
        }
    }

    void trainerFollowsEditsAndUndoBringsTheLevelsBack()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        Trainer trainer(*project);
        const auto answer = [&] {
            return spot(*project, DrawnDataset::trail, 2)
                .frame.assessment(spot(*project, DrawnDataset::trail, 2).id)
                .probabilities;
        };
        label(*project, DrawnDataset::trail, 2);
        QTRY_VERIFY(project->snapshot().isModelSettled());
        const PerLevel before = answer();

        label(*project, DrawnDataset::trail, 5, 1);
        QTRY_VERIFY(project->snapshot().isModelSettled());
        QVERIFY(answer() != before);
        must(project->undo());
        QTRY_VERIFY(project->snapshot().isModelSettled());
        QVERIFY(answer() == before);

        const auto number = project->contents().modelNumber;
        label(*project, DrawnDataset::trail, 7, 1);
        trainer.cancel();
        QTest::qWait(100);
        QCOMPARE(project->contents().modelNumber, number);
    }
};

const bool projectRegistered = registerTest<ProjectTest>("project");

} // namespace beliefnet::test

#include "tst_project.moc"
