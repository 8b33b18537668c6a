// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/project/label_edits.h"
#include "model/project/set_up.h"
#include "tests/faults/awkward_text.h"
#include "tests/faults/mishaps.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

#include <QLabel>
#include <QTabBar>

namespace beliefnet::test {

/// A project whose own name, frame, class, tag, author, rule and note all hold markup, quotes and `../`.
class PlainTextTest : public QObject
{
    Q_OBJECT

    QString frameName() const { return "train/iid" + awkwardFileName; }

    QString explanationAs(const QString& ending)
    {
        const QString output = m_set.path("figure." + ending);
        const ProgramOutcome outcome =
            runProgram({"explain", m_path, "--frame", frameName(), "--at", "256,220", "--output", output});
        return outcome.hasSucceeded ? must(readText(output)) : outcome.text;
    }

    static QStringList filesUnder(const QString& folder)
    {
        QStringList paths;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            paths << files.next();
        paths.sort();
        return paths;
    }

    DrawnDataset m_set{1};
    QString m_path = m_set.path(awkwardFileName + projectSuffix);

private slots:
    void initTestCase()
    {
        qputenv("BELIEFNET_AUTHOR", awkwardText.toUtf8());
        QVERIFY(QDir(m_set.folder()).rename("train/iid900001", frameName()));
        must(createProject(m_set.folder(), m_path, SetUp::CheckFrames));
        const QByteArray labels = csvLine({"frame", "x", "y", "class", "level"}) +
                                  csvLine({frameName(), "130", "200", awkwardText, "6"}) +
                                  csvLine({frameName(), "20", "260", "", "2"});
        const QByteArray tags = csvLine({"frame", awkwardText}) + csvLine({frameName(), awkwardText});
        const QString word = u'"' + QString(awkwardText).replace(u'"', "\"\"") + u'"';
        const QString rule = QString("trail when near %1 within 30 m and %1:%1 is at least 3").arg(word);
        for (const QStringList& command :
             {QStringList{"labels", "import", m_path, m_set.write(awkwardFileName + ".csv", labels)},
              QStringList{"tags", "import", m_path, m_set.write("tags.csv", tags)},
              QStringList{"rules", "add", m_path, rule, "--immutable"}, QStringList{"train", m_path}}) {
            const ProgramOutcome outcome = runProgram(command);
            QVERIFY2(outcome.hasSucceeded, qPrintable(outcome.text));
        }
    }

    void theStoreGivesItBackAsTyped()
    {
        const auto project = must(Project::open(m_path, Access::Read));
        const Label label = project->contents().labels.value(frameName()).value(0);
        QCOMPARE(label.className, awkwardText);
        QCOMPARE(label.author, awkwardText);
        QCOMPARE(project->contents().tags.value(frameName()).value(awkwardText), awkwardText);
        QCOMPARE(project->history()[1].author, awkwardText);
        QCOMPARE(project->history()[1].summary.detail, awkwardFileName + ".csv");
    }

    void theCheckOfTheWindowSeesMarkup()
    {
        QWidget window;
        (new QLabel(awkwardText, &window))->setToolTip(awkwardText);
        window.show();
        QCOMPARE(textsShownAsMarkup(window).size(), 2);
    }

    void everyWorkspaceAndTabShowsItAsTyped()
    {
        Driver user(m_path);
        VERIFY_CONTAINS(user.window().windowTitle(), awkwardFileName);
        user.fill("note", awkwardText);
        user.click("reject");
        user.settle();
        QCOMPARE(user.contents().decisions.value(frameName())->note, awkwardText);
        for (const Pixel pixel : {DrawnDataset::puddle, DrawnDataset::trail}) {
            for (const char* workspace : {"review", "label", "knowledge", "study"}) {
                user.click(workspace);
                user.bench().focus().show(FrameIndex{}, pixel);
                user.settle();
                QCOMPARE(textsShownAsMarkup(user.window()), QStringList());
                for (QTabBar* tabs : user.window().findChildren<QTabBar*>()) {
                    for (int index = tabs->count() - 1; tabs->isVisible() && index >= 0; --index) {
                        tabs->setCurrentIndex(index);
                        user.settle();
                        QCOMPARE(textsShownAsMarkup(user.window()), QStringList());
                    }
                }
            }
        }
        user.press(Qt::Key_W, Qt::ControlModifier);
        user.find("recentProjects");
        QCOMPARE(textsShownAsMarkup(user.window()), QStringList());
    }

    void inSvgItIsTextAndNoElement()
    {
        QXmlStreamReader svg(explanationAs("svg"));
        QString text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters)
                text += svg.text();
            QVERIFY(svg.name() != u"b");
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(text, "<b>r&d<");
    }

    void inDotItStaysInsideItsQuotes()
    {
        const QString dot = explanationAs("dot");
        VERIFY_CONTAINS(dot, "<b>r&amp;d</b>\\\"');--../x\\\\");
        const QString bare = QString(dot).remove(QRegularExpression("\"([^\"\\\\]|\\\\.)*\""));
        QVERIFY2(!bare.contains(QRegularExpression("[<&\"'/\\\\]")), qPrintable(bare));
    }

    void inThePdfReportItIsPrintedAsTyped()
    {
        const QString report = m_set.path("report.pdf");
        QVERIFY(runProgram({"report", m_path, report}).hasSucceeded);
        QProcess reader;
        reader.start("pdftotext", {"-raw", report, "-"});
        QVERIFY(reader.waitForFinished() && reader.exitCode() == 0);
        const QString text = QString::fromUtf8(reader.readAll()).remove(QRegularExpression("\\s"));
        VERIFY_CONTAINS(text, awkwardText);
        VERIFY_CONTAINS(text, "iid" + awkwardFileName);
        // Markup that was obeyed would leave its content without the tag.
        QCOMPARE(text.count("r&d"), text.count("<b>r&d"));
    }

    void exportsWriteOnlyWhereTheyAreTold()
    {
        const QString folder = m_set.path("out/inner");
        QVERIFY(QDir().mkpath(folder));
        QStringList expected = filesUnder(m_set.path(""));
        for (const char* ending : {".json", ".csv"}) {
            expected << folder + u'/' + awkwardFileName + ending;
            QVERIFY(runProgram({"routes", "export", m_path, expected.last()}).hasSucceeded);
        }
        const Table routes = must(readTable(expected.last(), {"frame"}));
        QCOMPARE(routes.cell(routes.rows.value(0), "frame"), frameName());
        expected.sort();
        QCOMPARE(filesUnder(m_set.path("")), expected);
    }

    /// The one export that names files after frames, whose names a COCO file supplies.
    void levelMasksStayInTheirFolder()
    {
        const DrawnDataset scratch(0);
        const QString set = scratch.path("a/b/coco");
        const QString folder = scratch.path("a/b/masks");
        QVERIFY(QDir().mkpath(set));
        QJsonArray images;
        QJsonArray annotations;
        for (const auto& [file, named] :
             {std::pair("up.png", "../../up.png"), std::pair("root.png", "/root.png"), std::pair("...png", "...png"),
              std::pair("a\\..\\..\\b.png", "a\\..\\..\\b.png")}) {
            QVERIFY(DrawnDataset::mask().save(set + u'/' + file, "PNG"));
            annotations << QJsonObject{
                {"image_id", images.size()},
                {"category_id", 1},
                {"segmentation", QJsonArray{QJsonValue(QJsonArray{0, 150, 500, 150, 250, 270})}}};
            images << QJsonObject{{"id", images.size()}, {"file_name", named}, {"width", 512}, {"height", 272}};
        }
        const QJsonObject coco{{"images", images},
                               {"annotations", annotations},
                               {"categories", QJsonArray{QJsonObject{{"id", 1}, {"name", "../trail"}}}}};
        must(writeBytes(set + "/instances.json", QJsonDocument(coco).toJson()));
        const QString project = scratch.path("coco.beliefnet");
        must(createProject(set, project, SetUp::CheckFrames));

        const QStringList before = filesUnder(scratch.path(""));
        QVERIFY(runProgram({"masks", "export", project, folder}).hasSucceeded);
        QStringList expected = before + filesUnder(folder);
        expected.sort();
        QCOMPARE(filesUnder(scratch.path("")), expected);
        QCOMPARE(filesUnder(folder).filter(QRegularExpression("/(up|root)[.]png$")).size(), 2);
    }
};

const bool plainTextRegistered = registerTest<PlainTextTest>("plain_text");

} // namespace beliefnet::test

#include "tst_plain_text.moc"
