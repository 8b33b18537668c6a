// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_edits.h"
#include "model/project/log_edits.h"
#include "model/project/review_edits.h"
#include "model/project/set_up.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class DriveLogsTest : public QObject
{
    Q_OBJECT

    static AssessedFrame frameOf(const Project& project, int index = 0)
    {
        return must(assessFrame(project.snapshot(), static_cast<FrameIndex>(index)));
    }

    static std::optional<Level> levelAt(const Project& project, Pixel pixel, int index = 0)
    {
        const AssessedFrame frame = frameOf(project, index);
        return frame.level(*frame.segmentation().regionAt(pixel));
    }

private slots:
    void pixelsAndMetresGiveTheSameRoute()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        // The horizon is at row 96, so row 224 is 256 * 1.5 / 128 = 3 m ahead.
        const float horizon = frameOf(*project).labelled->scene->camera.horizonRow;
        const QByteArray pixels = QString("frame,x,y\niid900001,255.5,%1\niid900001,287.5,%2\n")
                                      .arg(horizon + 127.5)
                                      .arg(horizon + 63.5)
                                      .toUtf8();
        must(project->commit(must(importLoggedRoutes(project->snapshot(), set.write("a.csv", pixels)))));
        must(project->commit(must(importLoggedRoutes(
            project->snapshot(), set.write("b.csv", "Frame;Right_m;Ahead_m\niid900002;0;3\niid900002;0,75;6,0\n")))));
        const std::vector<GroundPoint> expected{{0, 3}, {0.75F, 6}};
        QVERIFY(*project->contents().loggedRoutes.value("train/iid900001") == expected);
        QVERIFY(*project->contents().loggedRoutes.value("train/iid900002") == expected);
    }

    void aBadRouteLogNamesItsRow_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray start = "frame,right_m,ahead_m\niid900001,0,0\n";
        QTest::newRow("frame") << start + "iid5,0,4" << "line 3: the data set has no frame";
        QTest::newRow("centimetres") << start + "iid900001,10,400" << "line 3: the point 10,400 is out of view";
        QTest::newRow("aside") << start + "iid900001,9,4" << "line 3: the point 9,4 is out of view";
        QTest::newRow("behind") << start + "iid900001,0,-4" << "line 3: the point 0,-4 is out of view";
        QTest::newRow("suffix") << start + "iid900001,0,4 ft" << "line 3: ahead_m must be a plain number";
        QTest::newRow("one point") << start << "line 2: a route needs two points";
        QTest::newRow("feet") << QByteArray("frame,right_ft,ahead_ft\niid900001,0,9") << "line 1: places must be";
        QTest::newRow("metres as pixels") << QByteArray("frame,x,y\niid900001,0.2,5.5") << "line 2: the pixel 0.2,5.5";
        QTest::newRow("unit") << QByteArray("frame,x,y,unit\niid900001,200,200,cm") << "line 2: the unit is \"cm\"";
    }

    void aBadRouteLogNamesItsRow()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const DrawnDataset set;
        VERIFY_CONTAINS(errorOf(importLoggedRoutes(set.openProject()->snapshot(), set.write("log.csv", text))),
                        "log.csv: " + cause);
    }

    void loggedRoutesAreFlaggedForRedLinesAndImpassableGround()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        const QByteArray log =
            "frame,right_m,ahead_m\niid900001,0,0\niid900001,0,6\niid900002,0,0\niid900002,-1.8,3.6\n";
        must(project->commit(must(importLoggedRoutes(project->snapshot(), set.write("log.csv", log)))));
        const auto flagsOf = [&](int index) {
            return planFrame(project->snapshot(), frameOf(*project, index)).concerns &
                   (Concern::LoggedOffLimits | Concern::LoggedOverRedLine);
        };
        QCOMPARE(flagsOf(1), Concerns());
        must(
            project->commit(must(putRule(project->contents(), RuleId{1}, RuleKind::Immutable, "water is at least 7"))));
        QCOMPARE(flagsOf(0), Concerns());
        QCOMPARE(flagsOf(1), Concern::LoggedOverRedLine);
        must(
            project->commit(must(putRule(project->contents(), RuleId{2}, RuleKind::Immutable, "water is at least 9"))));
        QVERIFY(flagsOf(1).testFlag(Concern::LoggedOffLimits));
    }

    void namingAPersonNeverTakesTheStandOffAway()
    {
        SKIP_WITHOUT_YAMAHA();
        for (const char* rows :
             {",9,ana\niid000166,426,222,agent_person_pedestrian,,", "agent_person_pedestrian,9,", "person,,"}) {
            const DrawnDataset scratch(0);
            must(createProject(yamahaPath("yamaha_v0"), scratch.path("project.beliefnet"), SetUp::ListFrames));
            const auto project = scratch.openProject();
            const QString file =
                scratch.write("labels.csv", QByteArray("frame,x,y,class,level,author\niid000166,426,222,") + rows);
            must(project->commit(must(importLabels(project->snapshot(), file))));
            const AssessedFrame frame =
                must(assessFrame(project->snapshot(), must(project->dataset().findFrame("iid000166"))));
            QCOMPARE(planFrame(project->snapshot(), frame).route.ending, Ending::Wait);
            VERIFY_CONTAINS(
                errorOf(markAsNoise(project->snapshot(), frame, *frame.segmentation().regionAt({426, 222}))),
                "too large to be noise");
        }
    }

    void aRouteOnAnotherLineIsAnotherAnswer()
    {
        const Route straight{.found = true, .points = {{0, 0}, {0, 0.2F}, {0, 0.4F}}};
        const Ontology ontology;
        QVERIFY(isSameAnswer(straight, {.found = true, .points = {{0, 0}, {0.3F, 0.4F}}}, ontology));
        QVERIFY(!isSameAnswer(straight, {.found = true, .points = {{0, 0}, {1, 0.2F}, {0, 0.4F}}}, ontology));
    }

    void speedsBecomeLevels()
    {
        const auto levelOf = [](float speed, Outcome outcome) {
            return traversalLevel({{}, speed, outcome}, Level(3), 10, standardScale()).value();
        };
        QCOMPARE(levelOf(12, Outcome::Crossed), 0);
        QCOMPARE(levelOf(6.1F, Outcome::Crossed), 3);
        QCOMPARE(levelOf(5.5F, Outcome::Crossed), 4);
        QCOMPARE(levelOf(0, Outcome::Crossed), 8);
        QCOMPARE(levelOf(10, Outcome::Slipped), 4);
        QCOMPARE(levelOf(2.5F, Outcome::Slipped), 6);
        QCOMPARE(levelOf(10, Outcome::Stuck), 9);
    }

    void traversalsNeverOutrankAPersonOrLowerAHazard()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        const auto importText = [&](const QByteArray& text) {
            must(project->commit(must(importLabels(project->snapshot(), set.write("labels.csv", text)))));
        };
        importText(
            "frame,x,y,class,level,author\niid900002,256,220,,2,ana\niid900001,130,200,obstacle_rock_boulder,,ana\n");
        const QString log = set.write(
            "log.csv", "frame,x,y,speed_kmh,slipped,stuck\niid900001,256,220,21.6,no,no\niid900001,256,150,7.5,0,0\n"
                       "iid900002,256,220,0,no,yes\niid900001,130,200,21.6,,\n");
        const TraversalReport report = must(proposeTraversalLabels(project->snapshot(), log));
        QCOMPARE(report.proposals.size(), 1U);
        QCOMPARE(report.labelledByPeople + 10 * report.hazardsOrUnrated, 11);
        QCOMPARE(levelAt(*project, DrawnDataset::trail), Level(1));

        must(project->commit(acceptTraversals(report.proposals, log)));
        QCOMPARE(levelAt(*project, DrawnDataset::trail), Level(5));
        QCOMPARE(levelAt(*project, DrawnDataset::trail, 1), Level(2));
        QCOMPARE(must(gatherTrainingSet(project->snapshot())).samples.size(), 2U);
        VERIFY_CONTAINS(exportLabels(project->contents()), ",5,vehicle log,traversal");
        QCOMPARE(report.contradictedFrames, QStringList{"train/iid900002"});
        const QString easier = set.write("easier.csv", "frame,x,y,speed_mps,outcome\niid900001,256,220,6,ok\n");
        QVERIFY(must(proposeTraversalLabels(project->snapshot(), easier)).proposals.empty());
        importText("frame,x,y,class,author\niid900001,256,220,minefield,ana\n");
        QCOMPARE(levelAt(*project, DrawnDataset::trail), std::nullopt);
        importText("frame,x,y,class,author\niid900001,256,220,agent_animal_large,ana\n");
        QCOMPARE(levelAt(*project, DrawnDataset::trail), Level(10));
        importText("frame,x,y,class,level,author\niid900001,256,220,trail_smooth,0,ana\n");
        QCOMPARE(levelAt(*project, DrawnDataset::trail), Level(0));

        const auto errorFor = [&](const QByteArray& text) {
            return errorOf(proposeTraversalLabels(project->snapshot(), set.write("bad.csv", text)));
        };
        VERIFY_CONTAINS(errorFor("frame,x,y,speed,outcome\niid900003,256,220,3,ok\n"),
                        "line 1: the speed's column must name its unit");
        VERIFY_CONTAINS(errorFor("frame,x,y,speed_mps,outcome\niid900003,256,220,21.6,ok\n"),
                        "line 2: 21.6 m/s is far above");
        VERIFY_CONTAINS(errorFor("frame,x,y,speed_mps,outcome\niid900003,256,220,2,bogged\n"),
                        "line 2: outcome must be");
    }
};

const bool driveLogsRegistered = registerTest<DriveLogsTest>("drive_logs");

} // namespace beliefnet::test

#include "tst_drive_logs.moc"
