// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"
#include "views/canvas/picture_view.h"
#include "views/common/entry_list.h"
#include "views/explanation/explanation_view.h"
#include "views/region/probability_chart.h"
#include "views/study/loss_chart.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSlider>
#include <QtTest/qtest_widgets.h>

#include <csignal>

namespace beliefnet::test {

class LoopTest : public QObject
{
    Q_OBJECT

    static QByteArray usersWork(Driver& user)
    {
        QByteArray work = exportLabels(user.contents()) + exportTags(user.contents()) +
                          settingsRecord(user.contents().settings).value;
        for (const Rule& rule : user.contents().rulesById())
            work += ruleRecord(rule.id, rule.kind, rule.text).value;
        return work;
    }

    static void addRule(Driver& user, const QString& text, RuleKind kind)
    {
        user.click("knowledge");
        user.click("addRule");
        user.fill("ruleText", text);
        if (kind == RuleKind::Immutable)
            user.click("redLine");
        user.press(Qt::Key_Return);
        user.settle();
    }

private slots:
    void init() { Driver::forgetProjects(); }

    void theSampleOpensTrainedAndIsThenRecent()
    {
        Driver user;
        user.click("openSample");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 1 · up to date");
        VERIFY_CONTAINS(user.window().windowTitle(), "(generated)");
        QVERIFY(!user.bench().focus().explanation()->output().terms.empty());
        QVERIFY(!user.find("undo").isEnabled());
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.clickRow("recentProjects", 0);
        user.settle();
        QCOMPARE(user.bench().project().dataset().frameCount(), 24U);
    }

    void yamahaOpensAsDownloadedAndOffersItsLabels()
    {
        SKIP_WITHOUT_YAMAHA();
        Driver user;
        user.chooseFile("openDataset", yamahaPath("yamaha_v0"));
        user.settle();
        QCOMPARE(user.find<QListView>("frames").model()->rowCount(), 480);
        QVERIFY(user.contents().labels.isEmpty());
        user.click("importBundled");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "up to date · 1295 labels");

        user.fill("findFrame", "000511");
        user.press(Qt::Key_Return);
        user.settle();
        user.clickPixel({900, 480});
        VERIFY_CONTAINS(user.text("regionClass"), "Large puddle");
        user.press(Qt::Key_8);
        user.settle();
        VERIFY_CONTAINS(user.text("levelSource"), "You labelled it 8");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.settle();
        VERIFY_CONTAINS(user.text("levelSource"), "Labelled 6 by model-");
    }

    void framesPanAndZoom()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        QAbstractItemModel* frames = user.find<QListView>("frames").model();
        const QAbstractItemModelTester tester(frames);
        QTRY_VERIFY(!frames->index(1, 0).data(Qt::DecorationRole).value<QPixmap>().isNull());
        user.press(Qt::Key_D);
        QCOMPARE(user.bench().focus().index(), FrameIndex{1});
        user.clickRow("frames", 2);
        user.press(Qt::Key_D);
        user.press(Qt::Key_A);
        user.settle();
        QCOMPARE(user.frame().index, FrameIndex{1});

        auto& picture = user.find<PictureView>("picture");
        const QTransform fitted = picture.toView();
        const QPoint puddle = user.positionOf(DrawnDataset::puddle);
        QWheelEvent wheel(puddle, picture.mapToGlobal(puddle), {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&picture, &wheel);
        QVERIFY(picture.toView().m11() > 2 * fitted.m11());
        QVERIFY((user.positionOf(DrawnDataset::puddle) - puddle).manhattanLength() <= 3);
        const QPoint zoomed = user.positionOf(DrawnDataset::puddle);
        QTest::mousePress(&picture, Qt::LeftButton, {}, {100, 200});
        QTest::mouseMove(&picture, {160, 230});
        QTest::mouseRelease(&picture, Qt::LeftButton, {}, {160, 230});
        QCOMPARE(user.positionOf(DrawnDataset::puddle), zoomed + QPoint(60, 30));
        user.press(Qt::Key_F);
        QCOMPARE(picture.toView(), fitted);

        const auto colourOfGrass = [&] { return picture.grab().toImage().pixelColor(user.positionOf({400, 130})); };
        const QColor tinted = colourOfGrass();
        user.press(Qt::Key_T);
        QVERIFY(colourOfGrass().red() < tinted.red() - 10);
    }

    void theContextGraphFollowsTheSelectionAndTau()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        const PictureGraph& graph = user.find<PictureView>("picture").graph();
        user.clickPixel(DrawnDataset::puddle);
        VERIFY_CONTAINS(user.text("regionClass"), "Puddle");
        QCOMPARE(user.text("levelName"), "Very slow");
        QCOMPARE(mostProbable(user.window().findChild<ProbabilityChart*>()->probabilities()), Level(6));
        QCOMPARE(graph.edges.size(), 3U);
        VERIFY_CONTAINS(graph.nodes[1].caption, "grass · touching");

        user.clickTab("reviewTabs", "Context");
        auto& slider = user.find<QSlider>("tau");
        const QPoint handle(7 + QStyle::sliderPositionFromValue(slider.minimum(), slider.maximum(), slider.value(),
                                                                slider.width() - 14),
                            10);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        QTest::mouseMove(&slider, {0, 10});
        QTRY_COMPARE(graph.edges.size(), 2U); // The trail is 0.47 m away, the far grass 1.8 m.
        QVERIFY(user.contents().settings.tau == defaultTau);
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {0, 10});
        user.settle();
        QVERIFY(user.contents().settings.tau == smallestTau);

        user.click("wholeGraph");
        QCOMPARE(graph.edges.size(), 7U);
        const RegionId puddle = user.selection();
        user.press(Qt::Key_Tab);
        QVERIFY(user.selection() != puddle);
        user.press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(user.selection(), puddle);
    }

    void theExplanationIsLinkedAndExpands()
    {
        Driver user(":/sample");
        user.clickPixel({100, 500});
        user.press(Qt::Key_E);
        auto& view = user.find<ExplanationView>("explanation");
        const auto centreOf = [&](const ExplanationLayout::Box& box) {
            return view.toViewport().map(box.rect.center()).toPoint();
        };
        const Explanation& explanation = *user.bench().focus().explanation();
        const auto shownAtOutput = [&] { return view.shownTerms().at(explanation.outputIndex()); };
        QCOMPARE(shownAtOutput(), 5U);
        const auto neighbour = std::ranges::find_if(view.graph().boxes, [&](const auto& box) {
            return box.kind == NodeKind::Input && !explanation.nodes[*box.node].regions.empty();
        });
        QVERIFY(neighbour != view.graph().boxes.end());
        QTest::mouseMove(user.window().windowHandle(), view.viewport()->mapTo(&user.window(), centreOf(*neighbour)));
        QTRY_VERIFY(user.bench().focus().lit() == explanation.nodes[*neighbour->node].regions);

        for (int step = 0; step < 4; ++step)
            QTest::keyClick(&user.find("top"), Qt::Key_Down);
        QCOMPARE(shownAtOutput(), 1U);
        const auto others = std::ranges::find_if(view.graph().boxes, [](const auto& box) { return !box.node; });
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(*others));
        QCOMPARE(shownAtOutput(), 2U);
    }

    void editsRetrainAndAllUndoAndRedo()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        const QByteArray atStart = usersWork(user);
        user.clickPixel(DrawnDataset::leftGrass);
        user.press(Qt::Key_7);
        user.settle();
        QCOMPARE(user.frame().level(user.selection()), Level(7));
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 1 · up to date · 1 label ·");
        VERIFY_CONTAINS(user.text("notice"), "New model");

        user.clickPixel(DrawnDataset::puddle);
        user.press(Qt::Key_C);
        user.type("pedes");
        user.press(Qt::Key_Return);
        user.settle();
        QCOMPARE(user.text("levelName"), "Keep clear");

        user.click("addTag");
        user.type("ground");
        user.press(Qt::Key_Return);
        user.type("wet");
        user.choose("tagScope", "From this frame to…");
        user.choose("tagRangeEnd", "iid900002");
        user.click("setTag");
        user.settle();
        QCOMPARE(exportTags(user.contents()), "frame,ground\ntrain/iid900001,wet\ntrain/iid900002,wet\n");
        QCOMPARE(user.text("tag"), "wet ground");

        user.clickPixel(DrawnDataset::trail);
        addRule(user, "trail when ground:wet is at least 3", RuleKind::Mutable);
        QCOMPARE(user.frame().level(user.selection()), Level(3));
        addRule(user, "trail when near agent_person within 10 m is at least 8", RuleKind::Immutable);
        VERIFY_CONTAINS(user.text("sentence"), "red line");
        user.click("label");
        user.click("level2");
        user.settle();
        QCOMPARE(user.frame().level(user.selection()), Level(8));
        VERIFY_CONTAINS(user.text("regionAlarm"), "crosses a red line");

        const QByteArray atEnd = usersWork(user);
        for (int step = 0; step < 6; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        user.settle();
        QCOMPARE(usersWork(user), atStart);
        QCOMPARE(user.frame().level(user.selection()), Level(1));
        for (int step = 0; step < 6; ++step)
            user.click("redo");
        user.settle();
        QCOMPARE(usersWork(user), atEnd);
    }

    void oneKeyLabelsAndMovesOnAcrossFrames()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.click("label");
        user.clickPixel(DrawnDataset::trees);
        // Trees, left grass, trail, right grass and puddle; then the next frame's trees.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_3, Qt::Key_2, Qt::Key_5, Qt::Key_7})
            user.press(key);
        user.settle();
        QCOMPARE(user.frame().index, FrameIndex{1});
        QCOMPARE(user.selection(), user.frame().segmentation().regionAt(DrawnDataset::trees).value());
        QCOMPARE(user.contents().levelLabelCount, 5);
        VERIFY_CONTAINS(exportLabels(user.contents()), ",9,tester,accepted,");

        user.press(Qt::Key_A);
        user.settle();
        const QByteArray before = usersWork(user);
        QCOMPARE(user.frame().level(user.selection()), Level(2));
        user.press(Qt::Key_Return);
        user.settle();
        QCOMPARE(usersWork(user), before);

        const int red = user.bench().focus().picture().pixelColor(256, 70).red();
        user.press(Qt::Key_B);
        user.settle();
        VERIFY_NEAR(255 * double{user.bench().focus().picture().pixelColor(256, 70).redF()}, std::sqrt(255.0 * red), 1);
    }

    void theRuleEditorBuildsChecksAndAsksForReasons()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.click("knowledge");
        user.click("addRule");
        user.fill("ruleText", "trial is 3");
        VERIFY_CONTAINS(user.text("ruleMessage"), "did you mean \"trail\"");
        QVERIFY(!user.find("saveRule").isEnabled());
        user.choose("ruleTarget", "grass");
        user.click("addCondition");
        user.choose("conditionKind", "not near");
        user.choose("conditionSubject", "person");
        user.choose("ruleComparison", "at least");
        QCOMPARE(user.text("ruleText"), "vegetation_grass when not near agent_person within 3 m is at least 5");
        QTRY_COMPARE(user.find<EntryList>("rulePreview").count(), 6);
        user.click("redLine");
        user.click("saveRule");

        user.clickRow("rules", 0);
        user.click("changeRule");
        user.fill("ruleText", "vegetation_grass is at least 6");
        QVERIFY(!user.find("saveRule").isEnabled());
        user.fill("ruleReason", "boggy");
        user.click("saveRule");
        user.click("removeRule");
        user.type("drained");
        user.press(Qt::Key_Return);
        QVERIFY(user.contents().knowledge->rules.empty());
        user.clickTab("knowledgeTabs", "History");
        VERIFY_CONTAINS(user.find<EntryList>("history").entries()[0].detail, "drained");
        VERIFY_CONTAINS(user.find<EntryList>("history").entries()[1].detail, "boggy");
    }

    void retrainingCanBeSwitchedOffWatchedAndCancelled()
    {
        Driver user(":/sample");
        user.press(Qt::Key_L);
        user.press(Qt::Key_0);
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 1 · behind the edits");
        user.click("learnLabel");
        QTRY_VERIFY(user.text("modelStatus").contains("Model 2 · provisional"));

        user.click("study");
        user.choose("recipe", "Published");
        user.fill("epochs", "5000");
        user.press(Qt::Key_Return);
        user.click("retrainOrCancel");
        QTRY_VERIFY(user.find<LossChart>("lossChart").pointCount() > 0);
        QCOMPARE(user.text("retrainOrCancel"), "Cancel");
        user.click("retrainOrCancel");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 2 ·");

        user.fill("epochs", "3");
        user.press(Qt::Key_Return);
        user.click("retrainOrCancel");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 3 · up to date");
        QCOMPARE(user.find<LossChart>("lossChart").pointCount(), 3);
        const QString changed = user.find<EntryList>("levelChanges").entries().first().aside;
        user.clickRow("levelChanges", 0);
        user.settle();
        QCOMPARE(user.bench().project().dataset().frame(user.frame().index).name, changed);
        VERIFY_CONTAINS(user.find<PictureView>("picture").graph().nodes.front().caption, "→");
    }

    void badInputIsNamedAndNothingIsLost()
    {
        const DrawnDataset set;
        QVERIFY(QFile::remove(set.frameFile(2, "labels.png")));
        Driver user(set.folder());
        const auto notice = [&] { return user.text("notice").remove(QChar(0x200B)); };
        VERIFY_CONTAINS(notice(), set.frameFile(2, "labels.png") + ": the file is missing");
        user.click("dismissNotice");
        user.press(Qt::Key_3);
        user.press(Qt::Key_D);
        user.press(Qt::Key_5);
        user.settle();
        VERIFY_CONTAINS(user.bench().focus().problem(), "the file is missing");
        user.press(Qt::Key_D);
        user.settle();
        QCOMPARE(user.text("levelName").isEmpty(), false);

        const QByteArray before = usersWork(user);
        VERIFY_CONTAINS(before, ",3,tester");
        user.chooseFile("importLabels",
                        set.write("bad.csv", "frame,x,y,level\niid900003,256,220,1\niid900003,20,260,high\n"));
        user.settle();
        VERIFY_CONTAINS(notice(), "bad.csv: line 3");
        QCOMPARE(usersWork(user), before);
        user.chooseFile("exportLabels", set.path("out"));
        QCOMPARE(must(readBytes(set.path("out.csv"))), exportLabels(user.contents()));
    }

    /// Runs itself in a second process, which edits and is killed without warning.
    void killedWorkIsAllThereOnReopening()
    {
        if (const QString path = qEnvironmentVariable("PROJECT_TO_DIE_IN"); !path.isEmpty()) {
            Driver victim(path);
            addRule(victim, "vegetation_grass is at least 6", RuleKind::Immutable);
            victim.press(Qt::Key_3);
            victim.press(Qt::Key_4);
            std::raise(SIGKILL);
        }
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PROJECT_TO_DIE_IN", path);
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"loop", QTest::currentTestFunction()});
        QVERIFY(child.waitForFinished(60'000));
        QCOMPARE(child.exitCode(), SIGKILL);

        Driver user(path);
        VERIFY_CONTAINS(user.text("modelStatus"), "up to date · 1 label · 1 rule");
        VERIFY_CONTAINS(user.text("levelSource"), "You labelled it 4");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.settle();
        VERIFY_CONTAINS(user.text("levelSource"), "You labelled it 3");
    }
};

const bool loopRegistered = registerTest<LoopTest>("loop");

} // namespace beliefnet::test

#include "tst_loop.moc"
