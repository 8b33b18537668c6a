// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/project/bookmark.h"
#include "tests/support/datasets.h"
#include "tests/window/slides.h"
#include "views/common/entry_list.h"

#include <QClipboard>
#include <QMenu>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class PresentTest : public QObject
{
    Q_OBJECT

    static QStringList captionsOf(Driver& user)
    {
        QStringList captions;
        for (const Bookmark& bookmark : bookmarksInOrder(user.contents()))
            captions.append(bookmark.caption);
        return captions;
    }

    static void bookmark(Driver& user, const QString& caption)
    {
        user.press(Qt::Key_B, Qt::ControlModifier);
        user.fill("caption", caption);
        user.press(Qt::Key_Return);
        user.settle();
    }

    /// Right-clicks the widget, and clicks the item.
    static void pick(Driver& user, QWidget& widget, const QString& item, std::optional<QPoint> position = {})
    {
        QTest::mouseClick(user.window().windowHandle(), Qt::RightButton, {},
                          widget.mapTo(&user.window(), position.value_or(widget.rect().center())));
        Driver::waitFor([] { return QApplication::activePopupWidget(); }, "a menu on " + widget.objectName());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(item)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        qFatal("the menu has no %s", qPrintable(item));
    }

    static qsizetype colourCountOf(const QImage& image)
    {
        QSet<QRgb> colours;
        for (int y = 0; y < image.height(); y += 3) {
            for (int x = 0; x < image.width(); x += 3)
                colours.insert(image.pixel(x, y));
        }
        return colours.size();
    }

private slots:
    void init() { Driver::forgetProjects(); }

    void presentationShowsTheFocusAndEditsNothing()
    {
        const DrawnDataset set;
        Driver user(set.openLabelledProject()->path());
        const qsizetype editCount = user.bench().project().history().size();
        user.press(Qt::Key_2, Qt::ControlModifier);
        user.press(Qt::Key_F11);
        Exhibit exhibit = shownSlide(user).exhibits.at(0);
        QVERIFY(user.window().isFullScreen() && !user.visible("picture"));
        QVERIFY(exhibit.route.found);
        QCOMPARE(exhibit.route, planFrame(user.bench().snapshot(), user.frame()).route);
        QVERIFY(exhibit.reason().startsWith("Smooth trail"));

        user.press(Qt::Key_Right);
        QCOMPARE(shownSlide(user).position, "2 of 3");
        auto& view = user.find<SlideView>("slide");
        const QImage plain = view.grab().toImage();
        const QRectF picture = view.pictureRects().at(0);
        const QPointF grass(DrawnDataset::rightGrass.x, DrawnDataset::rightGrass.y);
        QTest::mouseClick(&view, Qt::LeftButton, {}, (picture.topLeft() + grass * picture.width() / 512).toPoint());
        exhibit = shownSlide(user).exhibits.at(0);
        QCOMPARE(exhibit.level(), Level(7));
        VERIFY_CONTAINS(view.accessibleDescription(), "Tall grass");
        VERIFY_CONTAINS(exhibit.source(), "Labelled 7 by");

        user.press(Qt::Key_E);
        QVERIFY(view.grab().toImage() != plain);
        QVERIFY(view.look().isExplained && view.pictureRects().at(0).width() < picture.width());
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_Y, Qt::Key_L, Qt::Key_Delete})
            user.press(key);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Escape);
        user.settle();
        QVERIFY(!user.window().isFullScreen() && user.find("picture").hasFocus());
        QCOMPARE(user.bench().project().history().size(), editCount);
        QCOMPARE(user.frame().index, FrameIndex{1});
        QCOMPARE(user.selection(), exhibit.region.value());
    }

    void closingTheProjectEndsThePresentation()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.press(Qt::Key_F11);
        shownSlide(user);
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.find("openSample");
        QVERIFY(!user.window().isFullScreen());
    }

    void bookmarksAreOrderedCaptionedRemovedAndPresented()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        {
            Driver user(path);
            user.clickPixel(DrawnDataset::puddle);
            bookmark(user, "a typo");
            bookmark(user, "<b>Wet</b> & deep %1");
            user.press(Qt::Key_D);
            user.settle();
            bookmark(user, "Dropped");
            user.press(Qt::Key_D);
            user.settle();
            user.press(Qt::Key_Escape);
            bookmark(user, "Whole");
            QCOMPARE(captionsOf(user), QStringList({"<b>Wet</b> & deep %1", "Dropped", "Whole"}));

            user.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
            user.clickRow("bookmarks", 1);
            user.click("removeBookmark");
            user.fill("caption", "The whole frame");
            user.click("moveBookmarkUp");
            QCOMPARE(user.find<EntryList>("bookmarks").entries().first().title, "The whole frame");
            user.click("closeDialog");
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(captionsOf(user).last(), "The whole frame");
            user.press(Qt::Key_Y, Qt::ControlModifier);
        }
        {
            Driver user(path);
            user.press(Qt::Key_F5);
            QCOMPARE(shownSlide(user).caption, "The whole frame");
            QCOMPARE(shownSlide(user).exhibits.at(0).frame.index, FrameIndex{2});
            for (int presses = 0; presses < 2; ++presses)
                user.press(Qt::Key_Space);
            const Slide slide = shownSlide(user);
            QCOMPARE(slide.caption + " · " + slide.position, "<b>Wet</b> & deep %1 · 2 of 2");
            QCOMPARE(slide.exhibits.at(0).frame.index, FrameIndex{0});
            QCOMPARE(slide.exhibits[0].region, user.frame().segmentation().regionAt(DrawnDataset::puddle));
        }
        QVERIFY(QFileInfo(set.frameFile(3, "rgb.jpg")).dir().removeRecursively());
        Driver user(path);
        user.press(Qt::Key_F5);
        VERIFY_CONTAINS(shownSlide(user).problem, "train/iid900003 is no longer in the data set");
        user.press(Qt::Key_Right);
        QCOMPARE(shownSlide(user).exhibits.size(), 1U);
    }

    void everyFigureIsCopiedAndExported()
    {
        const DrawnDataset set;
        Driver user(sampleDriveFolder);
        QList<QWidget*> figures{&user.find("picture"), &user.find("explanation"), &user.find("aboveMap")};
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->inherits("QCustomPlot"))
                figures.append(widget);
        }
        QCOMPARE(figures.size(), 5);
        for (int number = 0; QWidget * figure : figures) {
            QGuiApplication::clipboard()->clear();
            pick(user, *figure, "Copy as PNG");
            const QImage copied = QGuiApplication::clipboard()->image();
            QVERIFY2(colourCountOf(copied) > 5, qPrintable(figure->parentWidget()->accessibleName()));

            const QString stem = set.path(QString::number(++number));
            pick(user, *figure, "Export as PNG");
            user.answerFileDialog(stem);
            QCOMPARE(QImage(stem + ".png").size(), copied.size());
            pick(user, *figure, "Export as SVG");
            user.answerFileDialog(stem);
            const QImage drawing(stem + ".svg");
            VERIFY_NEAR(drawing.height() * copied.width() / double(drawing.width() * copied.height()), 1, 0.06);
            QVERIFY(colourCountOf(drawing) > 5);
            pick(user, *figure, "Copy as SVG");
            QCOMPARE(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml").size(),
                     QFileInfo(stem + ".svg").size());
        }
        VERIFY_CONTAINS(must(readText(set.path("2.svg"))), "Smooth gravel");
        QVERIFY(!user.bench().routes().request().goal);
        pick(user, user.find("picture"), "Set the goal here", user.positionOf({520, 300}));
        user.settle();
        QVERIFY(user.bench().routes().request().goal);
    }

    void aSlideLooksTheSameAsSvg()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.press(Qt::Key_F11);
        shownSlide(user);
        for (const char* item : {"Export as PNG", "Export as SVG"}) {
            pick(user, user.find("slide"), item);
            user.answerFileDialog(set.path("slide"));
        }
        const auto thumbnail = [&](const char* name) {
            return QImage(set.path(name)).scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage picture = thumbnail("slide.png");
        const QImage drawing = thumbnail("slide.svg");
        for (int y = 0; y < 18; ++y) {
            for (int x = 0; x < 32; ++x)
                VERIFY_NEAR(drawing.pixelColor(x, y).blueF(), picture.pixelColor(x, y).blueF(), 0.12);
        }
    }

    void theReportIsWrittenFromTheWindow()
    {
        const DrawnDataset set;
        Driver user(set.openLabelledProject()->path());
        user.press(Qt::Key_P, Qt::ControlModifier);
        user.answerFileDialog(set.path("review"));
        user.settle();
        QVERIFY(must(readBytes(set.path("review.pdf"))).contains("/Subtype /Image"));
    }
};

const bool presentRegistered = registerTest<PresentTest>("present");

} // namespace beliefnet::test

#include "tst_present.moc"
