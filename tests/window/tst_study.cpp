// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"
#include "views/common/entry_list.h"
#include "views/common/style.h"
#include "views/study/chart.h"
#include "views/study/study_wording.h"

#include <QTableWidget>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class StudyTest : public QObject
{
    Q_OBJECT

    /// Closed again, so that the window can edit it.
    static QString labelledProjectOf(const DrawnDataset& dataset) { return dataset.openLabelledProject()->path(); }

    static void openExperiments(Driver& user)
    {
        user.click("study");
        user.clickTab("studyTabs", "Experiments");
    }

    static void openPage(Driver& user, const QString& title)
    {
        const QList<StudyPage> pages = studyPages();
        user.clickRow("studyPages",
                      static_cast<int>(std::ranges::find(pages, title, &StudyPage::title) - pages.begin()));
    }

    static void run(Driver& user, const QString& button = "runExperiment")
    {
        user.click(button);
        Driver::waitFor([&] { return user.text("runAllExperiments") == "Run all"; }, "the experiments");
    }

    static QByteArray exported(Driver& user, const QString& path)
    {
        user.click("exportFindings");
        user.answerFileDialog(path);
        return must(readBytes(path));
    }

private slots:
    void everyPageChartsItsFindings()
    {
        const DrawnDataset dataset(6);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        user.fill("studyRepeats", "2");
        run(user, "runAllExperiments");
        for (const StudyPage& page : studyPages()) {
            openPage(user, page.title);
            QCOMPARE(user.text("runExperiment"), "Run again");
            const ChartData& shown = user.find<Chart>("studyChart").chartData();
            if (page.isConfusion)
                continue;
            const auto* bars = std::get_if<BarChart>(&shown.content);
            QVERIFY(!(bars ? bars->series : std::get<LineChart>(shown.content).series).isEmpty());
            QVERIFY(user.find<QTableWidget>("reportTable").rowCount() > 0);
        }

        openPage(user, "Systems compared");
        const auto& table = user.find<QTableWidget>("reportTable");
        QCOMPARE(table.item(0, 0)->text(), "Class baseline");
        QCOMPARE(table.item(0, 2)->text(), "50.0 ± 0.0");
        user.choose("studyMetric", "Mean error (levels)");
        QCOMPARE(std::get<BarChart>(user.find<Chart>("studyChart").chartData().content).series[0].points[0].y, 0.5);
    }

    void aConfusionCellListsAndOpensItsRegions()
    {
        const DrawnDataset dataset(6);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        openPage(user, "Confusion matrix");
        user.fill("studyRepeats", "1");
        run(user);
        user.choose("studySystem", "Class baseline");
        const auto clickCell = [&](int level, int label) {
            auto& chart = user.find<Chart>("studyChart");
            QCoreApplication::processEvents();
            QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, {},
                              chart.mapTo(&user.window(), chart.cellCentre({level, label})));
            return user.find<EntryList>("confusionRegions").entries();
        };
        QCOMPARE(clickCell(2, 2).first().title, "Low grass");
        const QList<Entry> entries = clickCell(6, 7);
        QCOMPARE(entries.size(), 6);
        QCOMPARE(entries[3].detail, "Labelled 7, given 6");
        QVERIFY(exported(user, dataset.path("cells.csv")).contains("\n7,6,6\n"));

        user.clickRow("confusionRegions", 3);
        user.settle();
        QVERIFY(!user.visible("studyTabs"));
        QCOMPARE(user.frame().index, FrameIndex{3});
        QCOMPARE(user.selection(), user.frame().segmentation().regionAt(DrawnDataset::rightGrass).value());
    }

    void chartsExportInTheThemeShown()
    {
        const DrawnDataset dataset(6);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        user.fill("studyRepeats", "1");
        run(user);
        for (const Theme* theme : {&Theme::dark(), &Theme::light()}) {
            applyTheme(*theme);
            const QImage picture = QImage::fromData(exported(user, dataset.path(theme->card.name() + ".png")));
            QCOMPARE(picture.size(), user.find("studyChart").size() * 2);
            QCOMPARE(picture.pixelColor(1, 1), theme->card);
        }
        QVERIFY(exported(user, dataset.path("chart.pdf")).startsWith("%PDF"));
        QVERIFY(exported(user, dataset.path("chart.csv")).contains("\nbaseline,10,50.00,100.00,0.500,"));
    }

    void findingsGoOutOfDateAndComeBackWithUndo()
    {
        const DrawnDataset dataset(6);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        user.fill("studyRepeats", "1");
        run(user);
        const auto state = [&] { return user.find<EntryList>("studyPages").entries().first().aside; };
        QCOMPARE(state(), "done");
        QVERIFY(user.bench().submit(relabel(user.bench().snapshot(), user.frame(), user.selection(), Level(5))));
        user.settle();
        VERIFY_CONTAINS(user.text("studyStatus"), "Out of date");
        user.click("undo");
        user.settle();
        QCOMPARE(state(), "done");
        user.choose("studySplits", "Random 80/20");
        QCOMPARE(state(), "out of date");
        QCOMPARE(user.text("studyRepeats"), "15");
    }

    void aCancelledRunLeavesNothingAndTheNextOneWorks()
    {
        const DrawnDataset dataset(6);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        user.fill("studyRepeats", "50");
        user.click("runExperiment");
        Driver::waitFor([&] { return user.find("studyProgress").property("value").toInt() > 0; }, "progress");
        user.click("runExperiment");
        QVERIFY(!user.visible("studyProgress"));
        VERIFY_CONTAINS(user.text("studyPlaceholder"), "Press Run");
        user.fill("studyRepeats", "1");
        run(user);
        QCOMPARE(user.find<QTableWidget>("reportTable").item(0, 2)->text(), "50.0");
    }

    void tooFewLabelsAreExplained()
    {
        const DrawnDataset dataset(2);
        Driver user(labelledProjectOf(dataset));
        openExperiments(user);
        run(user);
        VERIFY_CONTAINS(user.text("studyPlaceholder"), "too few labels");
        VERIFY_CONTAINS(user.text("studyPlaceholder"), "has 4 in 2 frames.");
    }
};

const bool studyRegistered = registerTest<StudyTest>("study");

} // namespace beliefnet::test

#include "tst_study.moc"
