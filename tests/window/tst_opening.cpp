// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "tests/support/datasets.h"
#include "tests/support/scratch_set.h"
#include "tests/window/driver.h"
#include "views/common/entry_list.h"
#include "views/opening/draft_picture.h"

#include <QDoubleSpinBox>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class OpeningTest : public QObject
{
    Q_OBJECT

    static int rowTitled(Driver& user, const QString& title)
    {
        const auto& entries = user.find<EntryList>("sourceClasses").entries();
        const auto find = [&] { return std::ranges::find(entries, title, &Entry::title); };
        Driver::waitFor([&] { return find() != entries.end() && !find()->aside.isEmpty(); }, title);
        return static_cast<int>(find() - entries.begin());
    }

    static void mapClass(Driver& user, const QString& title, const QString& typed)
    {
        user.clickRow("sourceClasses", rowTitled(user, title));
        user.type(typed);
        user.press(Qt::Key_Return);
    }

    static std::string classAt(Driver& user, Pixel pixel)
    {
        return user.frame().ontology().name(user.frame().classId(user.frame().segmentation().regionAt(pixel).value()));
    }

    /// The window makes a new page after a change of options.
    static void awaitNewPage(Driver& user, const std::function<void()>& act)
    {
        const QPointer<ProjectPage> page = user.window().page();
        act();
        Driver::waitFor([&] { return !page; }, "the project to reopen");
        user.settle();
    }

    static void dragRow(Driver& user, double from, double to)
    {
        auto& picture = user.find<DraftPicture>("draftPicture");
        const auto at = [&](double row) { return picture.toView().map(QPointF(60, row)).toPoint(); };
        QTest::mousePress(&picture, Qt::LeftButton, {}, at(from));
        QTest::mouseMove(&picture, at(to));
        QTest::mouseRelease(&picture, Qt::LeftButton, {}, at(to));
    }

private slots:
    void init() { Driver::forgetProjects(); }

    void aDroppedFolderIsPreviewedAndMapped()
    {
        const ScratchSet set;
        set.writeFrame("a", ScratchSet::valueMask({1, 2, 77, 4}));
        set.write("depth/a.png", ScratchSet::valueMask({0, 2560, 1280, 1280}, QImage::Format_Grayscale16));
        Driver user;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(set.folder())});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user.window(), &enter);
        QCoreApplication::sendEvent(&user.window(), &drop);

        QCOMPARE(rowTitled(user, "value 77"), 0);
        QCOMPARE(user.find<EntryList>("sourceClasses").entries()[0].aside,
                 QString("%1 px").arg(areasOf(set.read())["unlabelled"]));
        mapClass(user, "value 77", "water_stream_deep");
        mapClass(user, "grass", "tall grass");
        QVERIFY(!user.find("acceptDataset").isEnabled());
        user.choose("depthUnit", "1/256 m (ZoeDepth, KITTI)");
        QTRY_VERIFY(user.text("depthRange").contains("from 5.0 m to 10.0 m"));
        user.click("acceptDataset");
        user.settle();
        QCOMPARE(classAt(user, {22, 66}), "water_stream_deep");
        QCOMPARE(classAt(user, {2, 90}), "vegetation_grass_tall");
        QCOMPARE(user.bench().project().dataset().depthUnitsPerMetre, 256);

        // The second time, nothing is asked.
        user.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(!user.window().page());
        user.window().open(set.folder());
        user.settle();
        QCOMPARE(classAt(user, {22, 66}), "water_stream_deep");
    }

    void cancellingMakesNothingAndAnotherLayoutCanBeChosen()
    {
        const ScratchSet set;
        set.writeFrame("a");
        set.write("labels/a.txt", QByteArray("0 0 0 1 0 1 1 0 1"));
        set.write("data.yaml", QByteArray("names: [lava]"));
        Driver user;
        user.chooseFile("openDataset", set.folder());
        rowTitled(user, "lava");
        user.click("closeDialog");
        QTRY_VERIFY(!user.visible("draftPicture"));
        QVERIFY(!user.window().page());

        user.window().open(set.folder());
        user.choose("datasetLayout", "Pictures and masks");
        rowTitled(user, "puddle");
        VERIFY_CONTAINS(user.text("datasetSummary"), "Pictures and masks, 1 frame");
        user.click("acceptDataset");
        user.settle();
        QCOMPARE(classAt(user, {22, 66}), "water_puddle");
    }

    void theCameraIsDraggedStoredAndUndone()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.press(Qt::Key_D);
        user.settle();
        const Camera before = user.frame().labelled->scene->camera;
        user.window().findChild<QAction*>("datasetOptions")->trigger();
        user.clickTab("datasetTabs", "Camera");
        QTRY_VERIFY(user.find("cameraHorizon").isEnabled());
        dragRow(user, 92, 60);
        dragRow(user, 255, 230);
        QCOMPARE(user.find<QDoubleSpinBox>("cameraHorizon").value(), 60);
        user.click("cameraMeasured");
        user.fill("cameraHeight", "2.2");
        awaitNewPage(user, [&] { user.click("acceptDataset"); });
        const Camera after = user.frame().labelled->scene->camera;
        QCOMPARE((QList{after.horizonRow, after.bonnetRow, after.height.value}), (QList{60.0F, 230.0F, 2.2F}));
        QVERIFY(after.calibrated);
        QCOMPARE(user.frame().index, FrameIndex{1});

        awaitNewPage(user, [&] { user.press(Qt::Key_Z, Qt::ControlModifier); });
        QCOMPARE(user.frame().labelled->scene->camera.horizonRow, before.horizonRow);
    }

    void masksAndContextsAreExported()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.chooseFile("exportMasks", set.path(""));
        user.settle();
        const QImage mask(set.path("level-masks/train/iid900003.png"));
        QCOMPARE(mask.pixelIndex(DrawnDataset::trees.x, DrawnDataset::trees.y), 9);
        user.chooseFile("exportContexts", set.path("contexts"));
        user.settle();
        QCOMPARE(must(readBytes(set.path("contexts.jsonl"))).count('\n'),
                 3 * user.frame().labelled->listedRegions().size());
    }
};

const bool openingRegistered = registerTest<OpeningTest>("opening");

} // namespace beliefnet::test

#include "tst_opening.moc"
