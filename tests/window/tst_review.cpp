// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"
#include "views/canvas/picture_view.h"
#include "views/common/entry_list.h"

#include <QPainter>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class ReviewTest : public QObject
{
    Q_OBJECT

    static inline const Pixel onTheTrail{256, 170};

    /// Its trail is in perspective, 2.6 m wide. In the `blocked` frame, an "obstacle" stands on it 5 m ahead.
    struct WideTrail : DrawnDataset {
        explicit WideTrail(int frameCount = 3, int blocked = 0) : DrawnDataset(frameCount)
        {
            for (int number = 1; number <= frameCount; ++number) {
                QImage image = mask();
                QPainter painter(&image);
                for (int y = 100; y < image.height(); ++y) {
                    const int half = (y - 96) * 13 / 15;
                    painter.fillRect(200, y, 112, 1, QColor(128, 255, 0));
                    painter.fillRect(256 - half, y, 2 * half, 1, QColor(178, 176, 153));
                }
                if (number == blocked)
                    painter.fillRect(244, 130, 24, 42, QColor(255, 0, 0));
                if (!image.save(frameFile(number, "labels.png")))
                    qFatal("cannot write the mask");
            }
        }
    };

    static QString stepsOf(Driver& user, const QString& list = "routeSteps")
    {
        QStringList lines;
        for (const Entry& entry : user.find<EntryList>(list).entries())
            lines << entry.title << entry.detail;
        return lines.join(u'\n');
    }

    static void goTo(Driver& user, int row)
    {
        user.clickRow("frames", row);
        user.settle();
    }

private slots:
    void init() { Driver::forgetProjects(); }

    void passingSomeoneNeedsAttention()
    {
        const WideTrail set(2);
        QImage mask(set.frameFile(2, "labels.png"));
        QPainter(&mask).fillRect(420, 120, 16, 40, QColor(255, 0, 0));
        QVERIFY(mask.save(set.frameFile(2, "labels.png")));
        Driver user(set.folder());
        QVERIFY(!user.bench().routes().plan()->concerns.testFlag(Concern::SomeoneNear));
        goTo(user, 1);
        QVERIFY(user.bench().routes().route().found);
        QVERIFY(user.bench().routes().plan()->concerns.testFlag(Concern::SomeoneNear));
    }

    void anUndecidedNoteWaitsWithItsFrame()
    {
        const WideTrail set(2);
        Driver user(set.folder());
        user.press(Qt::Key_O);
        user.type("soft verge");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_D, Qt::Key_A, Qt::Key_Y}) {
            user.press(key);
            user.settle();
        }
        QCOMPARE(user.contents().decisions.first()->note, "soft verge");
    }

    void goalsWaypointsAndCautionReplan()
    {
        const WideTrail set;
        Driver user(set.folder());
        const RouteFocus& routes = user.bench().routes();
        QVERIFY(routes.route().found && routes.route().length().value > 15);
        user.clickPixel(DrawnDataset::puddle);
        user.clickRow("routeSteps", 0);
        VERIFY_CONTAINS(user.text("sentence"), "Smooth trail");

        auto& picture = user.find<PictureView>("picture");
        QTest::mouseClick(&picture, Qt::LeftButton, Qt::ShiftModifier, user.positionOf({256, 124}));
        user.settle();
        VERIFY_NEAR(routes.route().length().value, 384 / (124.5 - user.frame().labelled->scene->camera.horizonRow),
                    0.4);

        QTest::mousePress(&picture, Qt::LeftButton, {}, user.positionOf(onTheTrail));
        QTest::mouseMove(&picture, user.positionOf({345, 152}));
        QTest::mouseRelease(&picture, Qt::LeftButton, {}, user.positionOf({345, 152}));
        user.settle();
        QCOMPARE(routes.trial()->worstLevel(), Level(4));
        VERIFY_CONTAINS(stepsOf(user), "worst level is 4 instead of 1");
        VERIFY_CONTAINS(stepsOf(user), "Grass: 4");
        user.click("resetRoute");
        user.settle();
        QVERIFY(!routes.trial() && routes.route().length().value > 15);

        QTest::keyClick(&user.find("caution"), Qt::Key_End);
        user.settle();
        QVERIFY(routes.request().caution == safest);
        user.window().findChild<QAction*>("vehicle")->trigger();
        user.fill("vehicleSpeed", "3");
        const float seconds = routes.route().seconds();
        user.click("saveVehicle");
        user.settle();
        VERIFY_NEAR(routes.route().seconds(), 2 * seconds, 0.2);
    }

    void theQueueLeadsToTroubleAndRepairsReplan()
    {
        const WideTrail set(6, 4);
        Driver user(set.folder());
        user.bench().submit(importLabels(user.bench().snapshot(), set.write("labels.csv", [] {
            QByteArray rows = "frame,x,y,level,author\n";
            for (int number = 1; number <= 6; ++number)
                rows += "iid90000" + QByteArray::number(number) + ",256,220,1,ana\n";
            return rows;
        }())));
        user.settle();
        user.press(Qt::Key_Y, Qt::ShiftModifier);
        user.settle();
        QCOMPARE(user.contents().decisions.size(), 3);

        user.choose("queue", "Needs attention: 1");
        user.settle();
        QCOMPARE(user.frame().index, FrameIndex{3});
        VERIFY_CONTAINS(user.text("routeSummary"), "obstacle");
        user.clickRow("routeSteps", static_cast<int>(user.bench().routes().route().legs.size()));
        VERIFY_CONTAINS(user.text("regionClass"), "Obstacle");
        user.press(Qt::Key_M);
        user.settle();
        QVERIFY(user.bench().routes().route().found);
        VERIFY_CONTAINS(stepsOf(user), "Changed by the last edit");
        VERIFY_CONTAINS(stepsOf(user), "Before: wait");
    }

    void aDecisionReplaysAsItWasMade()
    {
        const WideTrail set;
        {
            Driver user(set.folder());
            user.bench().submit(putRule(user.contents(), RuleId{1}, RuleKind::Mutable, "trail is 2"));
            user.settle();
            user.press(Qt::Key_O);
            user.type("dry, 2 lanes");
            user.press(Qt::Key_Return);
            user.press(Qt::Key_Y);
            user.settle();
            user.choose("note", "Too close to a hazard");
            user.press(Qt::Key_N);
            user.settle();
            QCOMPARE(user.frame().index, FrameIndex{2});
            QCOMPARE(user.contents().decisions.value("train/iid900002")->verdict, Verdict::Rejected);
            QCOMPARE(user.contents().decisions.value("train/iid900002")->note, "Too close to a hazard");
            QVERIFY(!user.bench().drive().needsAttention(FrameIndex{0}));

            user.bench().submit(putRule(user.contents(), RuleId{1}, RuleKind::Immutable, "trail is at least 3"));
            goTo(user, 0);
            VERIFY_CONTAINS(user.text("verdict"), "answer changed");
            QVERIFY(user.bench().drive().needsAttention(FrameIndex{0}));
        }
        QVERIFY(DrawnDataset::mask().mirrored(true, false).save(set.frameFile(1, "rgb.jpg")));
        Driver user(set.folder());
        VERIFY_CONTAINS(user.text("verdict"), "picture changed");
        user.press(Qt::Key_P);
        VERIFY_CONTAINS(user.text("replayNote"), "worst level 2\ndry, 2 lanes");
        VERIFY_CONTAINS(user.text("replayReason"), "Trail: level 2");
        VERIFY_CONTAINS(stepsOf(user, "replaySteps"), "Rule · Trail: level 2");
        QVERIFY(user.visible("pictureChanged"));
    }

    void theTimelineScrubsPlaysAndLoops()
    {
        const WideTrail set(4);
        Driver user(set.folder());
        QWidget& timeline = user.find("timeline");
        QCOMPARE(timeline.grab().toImage().pixelColor(timeline.width() * 3 / 8, 13), levelColour(Level(1)));
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() * 5 / 8, 10});
        QCOMPARE(user.bench().focus().index(), FrameIndex{2});
        user.press(Qt::Key_Space);
        QTRY_VERIFY(!user.find("play").property("checked").toBool());
        QCOMPARE(user.bench().focus().index(), FrameIndex{3});
        goTo(user, 2);
        user.click("loop");
        user.click("play");
        QTRY_VERIFY(user.bench().focus().index() < FrameIndex{2});
    }

    void logsComeInAndRoutesGoOut()
    {
        const WideTrail set;
        Driver user(set.folder());
        user.bench().submit(putRule(user.contents(), RuleId{1}, RuleKind::Immutable, "water is at least 7"));
        user.chooseFile("importRoutes",
                        set.write("driven.csv", "frame,right_m,ahead_m\niid900001,0,0\niid900001,-1.8,3.6\n"));
        user.settle();
        VERIFY_CONTAINS(stepsOf(user), "It crosses a red line on puddle");

        user.chooseFile(
            "importTraversals",
            set.write("speeds.csv",
                      "frame,x,y,speed_mps,outcome\niid900001,256,220,2.1,ok\niid900002,450,220,0,stuck\n"));
        user.clickRow("traversals", 1);
        QCOMPARE(user.contents().levelLabelCount, 0);
        user.click("leaveOutTraversal");
        user.click("acceptTraversals");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "up to date · 1 label");

        user.chooseFile("exportNav2", set.path("map.yaml"));
        QVERIFY(must(readBytes(set.path("map.pgm"))).startsWith("P5"));
        user.chooseFile("exportRoutes", set.path("routes.json"));
        user.settle();
        QCOMPARE(QJsonDocument::fromJson(must(readBytes(set.path("routes.json")))).array().size(), 3);
    }

    void aLiveFolderWaitsForWholeFilesAndSkipsToTheNewest()
    {
        const WideTrail set(1);
        const QByteArray picture = must(readBytes(set.frameFile(1, "rgb.jpg")));
        const QByteArray mask = must(readBytes(set.frameFile(1, "labels.png")));
        const auto write = [&](int number, qsizetype pictureBytes, qsizetype maskBytes) {
            QDir().mkpath(set.frameFile(number, ""));
            // The mask is cut before the picture is completed, so that the two are never whole by accident.
            must(writeBytes(set.frameFile(number, "labels.png"), mask.first(maskBytes)));
            must(writeBytes(set.frameFile(number, "rgb.jpg"), picture.first(pictureBytes)));
        };
        Driver user(set.folder());
        user.click("live");
        for (const auto& [pictureBytes, maskBytes] :
             {std::pair(picture.size() / 2, mask.size()), std::pair(picture.size(), mask.size() / 2)}) {
            write(2, pictureBytes, maskBytes);
            QTest::qWait(150);
            QCOMPARE(user.bench().project().dataset().frameCount(), 1U);
        }
        write(2, picture.size(), mask.size());
        QTRY_COMPARE(user.frame().index, FrameIndex{1});

        int shown = 0;
        connect(&user.bench().focus(), &Focus::indexChanged, this, [&] { ++shown; });
        for (const int number : {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 40})
            write(number, picture.size(), mask.size());
        QTRY_COMPARE(user.frame().index, FrameIndex{12});
        QVERIFY(shown < 11);
        QVERIFY(user.bench().routes().route().found);
        user.press(Qt::Key_4);
        VERIFY_CONTAINS(exportLabels(user.contents()), "train/iid900040,");
    }
};

const bool reviewRegistered = registerTest<ReviewTest>("review");

} // namespace beliefnet::test

#include "tst_review.moc"
