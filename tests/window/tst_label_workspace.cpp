// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"
#include "views/canvas/picture_view.h"
#include "views/common/entry_list.h"
#include "views/label/ruler_layer.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class LabelWorkspaceTest : public QObject
{
    Q_OBJECT

    struct Annotator : Driver {
        explicit Annotator(const QString& path) : Driver(path) { key(Qt::Key_2, Qt::ControlModifier); }

        void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {})
        {
            press(pressed, modifiers);
            settle();
        }
        RegionId at(Pixel pixel) { return *frame().segmentation().regionAt(pixel); }
        const LabelledRegion& region(Pixel pixel) { return frame().labelled->region(at(pixel)); }
        QList<Label> labelsOf(int number) { return contents().labels.value(QString("train/iid90000%1").arg(number)); }
        void drag(const std::vector<Pixel>& path)
        {
            auto& picture = find<PictureView>("picture");
            QTest::mousePress(&picture, Qt::LeftButton, {}, positionOf(path.front()));
            for (const Pixel pixel : path)
                QTest::mouseMove(&picture, positionOf(pixel));
            QTest::mouseRelease(&picture, Qt::LeftButton, {}, positionOf(path.back()));
            settle();
        }
        void openFromMenu(const char* action)
        {
            window().findChild<QAction*>(action)->trigger();
            find("closeDialog");
        }
    };

private slots:
    void init()
    {
        Driver::forgetProjects();
        qputenv("BELIEFNET_AUTHOR", "first");
    }

    void aWholeSetIsDoneByKeys()
    {
        const DrawnDataset set(2);
        Annotator user(set.folder());
        user.key(Qt::Key_Escape);
        user.key(Qt::Key_Q);
        for (const Qt::Key key : {Qt::Key_9, Qt::Key_U, Qt::Key_K, Qt::Key_Return, Qt::Key_5})
            user.key(key);
        QCOMPARE(user.frame().index, FrameIndex{1});
        const QList<Label> labels = user.labelsOf(1);
        QCOMPARE(labels.size(), 5);
        QCOMPARE(std::ranges::count(labels, Remark::CannotTell, &Label::remark), 1);
        QCOMPARE(std::ranges::count(labels, Remark::WrongMask, &Label::remark), 1);
        QCOMPARE(std::ranges::count(labels, Origin::Accepted, &Label::origin), 1);

        user.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(user.find<QPushButton>("markDone").isChecked());
        user.clickTab("labelTabs", "Progress");
        Driver::waitFor([&] { return user.text("progressTotals") == "5 of 10 regions · 1 of 2 frames done"; },
                        "progress");
        user.key(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(user.contents().doneFrames.isEmpty());
    }

    void severalRegionsAreRatedInOneStep()
    {
        const DrawnDataset set(1);
        Annotator user(set.folder());
        user.clickPixel(DrawnDataset::leftGrass);
        user.key(Qt::Key_A, Qt::ControlModifier);
        QTest::mouseClick(&user.find("picture"), Qt::LeftButton, Qt::ShiftModifier,
                          user.positionOf(DrawnDataset::puddle));
        VERIFY_CONTAINS(user.text("levelSource"), "3 regions");
        user.key(Qt::Key_6);
        for (const Pixel pixel : {DrawnDataset::leftGrass, DrawnDataset::rightGrass, DrawnDataset::puddle})
            QCOMPARE(user.region(pixel).labelLevel(), Level(6));
        QCOMPARE(user.bench().focus().selectedRegions().size(), 1U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.contents().labels.isEmpty());
        user.key(Qt::Key_J);
        user.key(Qt::Key_4);
        QCOMPARE(user.labelsOf(1).size(), 2);
    }

    void regionsAreSplitMergedAndDrawn()
    {
        const DrawnDataset set(1);
        Annotator user(set.folder());
        const Pixel far(256, 115);
        user.key(Qt::Key_2);
        user.clickPixel(DrawnDataset::trail);
        user.key(Qt::Key_S);
        user.drag({{190, 150}, {256, 160}, {320, 150}});
        QVERIFY(!user.frame().labelled->region(user.selection()).isAnswered());
        QVERIFY(user.selection() == user.at(far) || user.selection() == user.at(DrawnDataset::trail));
        QVERIFY(user.at(far) != user.at(DrawnDataset::trail));
        user.clickPixel(DrawnDataset::trail);
        QTest::mouseClick(&user.find("picture"), Qt::LeftButton, Qt::ControlModifier, user.positionOf(far));
        user.key(Qt::Key_M);
        QCOMPARE(user.at(far), user.at(DrawnDataset::trail));

        user.key(Qt::Key_N);
        for (const Pixel corner : {Pixel(230, 200), Pixel(280, 200), Pixel(280, 240), Pixel(230, 240)})
            user.clickPixel(corner);
        user.key(Qt::Key_Return);
        user.find("classSearch");
        user.type("person");
        user.key(Qt::Key_Return);
        QCOMPARE(user.frame().level(user.at(DrawnDataset::trail)), keepClearLevel);
        QVERIFY(user.frame().level(user.at(far)) < impassableLevel);
    }

    void carriedLabelsAreOnlySuggested()
    {
        const DrawnDataset set(2);
        Annotator user(set.folder());
        user.clickPixel(DrawnDataset::rightGrass);
        user.key(Qt::Key_C);
        user.type("tall grass");
        user.key(Qt::Key_Return);
        user.key(Qt::Key_8);
        user.key(Qt::Key_P);
        const qint64 revision = user.contents().revision;
        user.key(Qt::Key_D);
        user.clickPixel(DrawnDataset::rightGrass);
        VERIFY_CONTAINS(user.text("levelSource"), "Enter takes 8");
        QCOMPARE(user.bench().focus().carried().size(), 1U);
        QCOMPARE(user.contents().revision, revision);
        user.key(Qt::Key_Return);
        const Label label = user.labelsOf(2).value(0);
        QCOMPARE(std::tuple(label.className, label.level, label.origin),
                 std::tuple(QString("vegetation_grass_tall"), std::optional(Level(8)), Origin::Carried));
    }

    void blindLabelsAreComparedAndSettled()
    {
        const DrawnDataset set(2);
        Annotator user(set.folder());
        user.chooseFile("importLabels",
                        set.write("second.csv", "frame,x,y,level,author\niid900002,256,220,5,second\n"));
        user.settle();
        user.key(Qt::Key_H);
        user.clickPixel(DrawnDataset::trail);
        user.key(Qt::Key_1);
        QCOMPARE(user.labelsOf(1).value(0).wasModelShown, std::optional(true));
        user.key(Qt::Key_D);
        user.clickPixel(DrawnDataset::trail);
        QVERIFY(!user.frame().level(user.selection()) && !user.bench().focus().explanation());
        QVERIFY(!user.text("levelSource").contains("second") && !user.text("levelSource").contains("model"));
        user.key(Qt::Key_W);
        QVERIFY(user.frame().isBlind());
        user.key(Qt::Key_Return);
        QCOMPARE(user.labelsOf(2).size(), 1);
        VERIFY_CONTAINS(user.text("notice"), "There is no level");
        user.key(Qt::Key_2);
        QVERIFY(!user.visible("dismissNotice"));
        user.key(Qt::Key_H);
        QCOMPARE(user.region(DrawnDataset::trail).countingLabel->wasModelShown, std::optional(false));

        user.clickTab("labelTabs", "Team");
        Driver::waitFor([&] { return user.text("settleDisagreements").contains("1"); }, "the disagreement");
        VERIFY_CONTAINS(user.find<EntryList>("agreement").entries().value(0).detail, "0% exact");
        user.click("settleDisagreements");
        user.settle();
        QCOMPARE(user.selection(), user.at(DrawnDataset::trail));
        user.key(Qt::Key_4);
        QCOMPARE(user.region(DrawnDataset::trail).countingLabel->origin, Origin::Settlement);
        QVERIFY(user.find<EntryList>("queueItems").entries().isEmpty());
    }

    void theInformativeQueueLeadsAcrossFrames()
    {
        const DrawnDataset set(3);
        Annotator user(set.folder());
        user.key(Qt::Key_Q, Qt::ShiftModifier);
        const auto& list = user.find<EntryList>("queueItems");
        Driver::waitFor([&] { return list.currentRow() == 0; }, "the queue");
        QCOMPARE(list.count(), 12);
        for (int step = 0; step < 12; ++step)
            user.key(Qt::Key_3);
        QCOMPARE(user.contents().levelLabelCount, 12);
    }

    void theRulerIsAsWideAsTheVehicle()
    {
        const DrawnDataset set(1);
        Annotator user(set.folder());
        auto& picture = user.find("picture");
        QTest::mouseMove(&picture, user.positionOf(DrawnDataset::trail));
        const RulerLayer* ruler = nullptr;
        for (const QObject* child : picture.children())
            ruler = ruler ? ruler : dynamic_cast<const RulerLayer*>(child);
        const Camera& camera = user.frame().labelled->scene->camera;
        VERIFY_NEAR(ruler->line().value().length(), 1.6 * (220.5 - camera.horizonRow) / camera.height.value, 2.5);
        user.key(Qt::Key_V);
        QVERIFY(!ruler->line());
    }

    void theGuideLeadsToItsExamples()
    {
        const DrawnDataset set(1);
        set.openLabelledProject();
        Annotator user(set.path("project.beliefnet"));
        user.key(Qt::Key_I);
        QCOMPARE(user.window().findChildren<QPushButton*>("guideExample").size(), 3);
        Driver::waitFor([&] { return !user.find<QPushButton>("guideExample").icon().isNull(); }, "its picture");
        user.click("guideExample");
        user.settle();
        QCOMPARE(user.selection(), user.at(DrawnDataset::leftGrass));
    }

    void theNameAndThePlaceAreRemembered()
    {
        const DrawnDataset set(3);
        {
            Annotator user(set.folder());
            user.openFromMenu("author");
            user.type("third");
            user.key(Qt::Key_Return);
            user.key(Qt::Key_4);
            QCOMPARE(user.labelsOf(1).value(0).author, "third");
            QCOMPARE(Preferences().author(), "third");
            for (const Qt::Key key : {Qt::Key_H, Qt::Key_D, Qt::Key_D})
                user.key(key);
        }
        Driver user(set.folder());
        QCOMPARE(user.frame().index, FrameIndex{2});
        QVERIFY(user.frame().sight == Sight::Blind);
        QVERIFY(user.find<QPushButton>("blind").isChecked());
    }

    void classesAndLevelsAreEdited()
    {
        const DrawnDataset set(1);
        Annotator user(set.folder());
        user.clickPixel(DrawnDataset::puddle);
        user.openFromMenu("editClasses");
        user.fill("className", "water");
        VERIFY_CONTAINS(user.text("classMessage"), "is taken");
        user.fill("className", "Pool");
        user.choose("classBaseline", "7 · Crawl");
        user.click("saveClass");
        user.click("closeDialog");
        user.settle();
        VERIFY_CONTAINS(user.text("regionClass"), "Pool");
        QCOMPARE(user.text("levelName"), "Crawl");

        user.openFromMenu("editLevels");
        user.fill("levelName7", "Wading");
        user.fill("levelSpeed7", "90");
        user.click("saveScale");
        VERIFY_CONTAINS(user.text("scaleMessage"), "Level 7");
        user.fill("levelSpeed7", "20");
        user.click("saveScale");
        user.settle();
        QCOMPARE(user.text("levelName"), "Wading");
        QCOMPARE(user.frame().scale()[7].speed, 0.2);
    }
};

const bool labelWorkspaceRegistered = registerTest<LabelWorkspaceTest>("label_workspace");

} // namespace beliefnet::test

#include "tst_label_workspace.moc"
