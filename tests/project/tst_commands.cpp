// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/formats/terrain_files.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Runs the real program, with no display.
class CommandsTest : public QObject
{
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QByteArray output;
        QString messages;
    };

    static Outcome run(const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_NUMERIC", "de_DE.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(BELIEFNET_PROGRAM, arguments);
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            qFatal("beliefnet %s crashed or hung", qPrintable(arguments.join(u' ')));
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static QByteArray outputOf(const QStringList& arguments)
    {
        const Outcome outcome = run(arguments);
        if (outcome.status != 0)
            qFatal("%s", qPrintable(outcome.messages));
        return outcome.output;
    }

    static QString complaintOf(const QStringList& arguments)
    {
        const Outcome outcome = run(arguments);
        return outcome.status != 0 && outcome.output.isEmpty() ? outcome.messages : "it did not fail cleanly";
    }

    static QStringList columnOf(const DrawnDataset& scratch, const QByteArray& csv, const QString& column)
    {
        const Table table = must(readTable(scratch.write("output.csv", csv), {column}));
        QStringList cells;
        for (const TableRow& row : table.rows)
            cells << table.cell(row, column);
        return cells;
    }

private slots:
    void evaluatePrintsEverySystemAndStoresNothing()
    {
        const DrawnDataset dataset(5);
        const QString path = dataset.openLabelledProject()->path();
        const QByteArray before = must(readBytes(path));
        const Outcome outcome = run({"evaluate", path, "--repeats", "2"});
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.output.startsWith("model,train_size,exact,fuzzy,mae,"));
        QCOMPARE(columnOf(dataset, outcome.output, "model").join(u' '),
                 "baseline random_forest graphsage_xgboost published regression_forest xgboost refined");
        VERIFY_CONTAINS(outcome.output, "\nbaseline,8,50.00,100.00,0.500,all,10,");
        VERIFY_CONTAINS(outcome.output, "\nregression_forest,8,100.00,100.00,0.000,");
        VERIFY_CONTAINS(outcome.messages, "70 of 70");
        QCOMPARE(must(readBytes(path)), before);
        for (const char* option : {"--experiment", "--models", "--classes", "--splits", "--repeats", "--seed"})
            VERIFY_CONTAINS(complaintOf({"evaluate", path, option, "many"}), QString("%1 must be").arg(option));
    }

    void routePrintsLegsOrWhatBlocksIt()
    {
        const DrawnDataset set(1);
        const QString project = set.path("routes.beliefnet");
        outputOf({"import", set.folder(), project});
        const QStringList route{"route", project, "--frame", "iid900001"};
        const auto answerTo = [&](const QStringList& more) { return QJsonDocument::fromJson(outputOf(route + more)); };

        const QJsonDocument ahead = answerTo({"--to", "256,150", "--prefer", "safest", "--nav2", set.path("map.yaml")});
        QCOMPARE(ahead["found"], true);
        QVERIFY(ahead["blocked_by"].isNull());
        QCOMPARE(ahead["legs"].toArray().last()["class"], "trail_smooth");
        QCOMPARE(ahead["legs"].toArray().last()["level"], 1);
        QVERIFY(QFile::exists(set.path("map_speed.pgm")));
        QVERIFY(answerTo({})["length_m"].toDouble() > 15);
        const QJsonDocument treetop = answerTo({"--to", "256,60"});
        QCOMPARE(treetop["found"], false);
        QCOMPARE(treetop["blocked_by"], "vegetation_tree");

        outputOf(route + QStringList{"--via", "270,150", "--output", set.path("route.csv")});
        QVERIFY(must(readTable(set.path("route.csv"), {"right_m", "ahead_m"})).rows.size() > 50);
        VERIFY_CONTAINS(complaintOf(route + QStringList{"--to", "900,10"}), "outside the picture");
        VERIFY_CONTAINS(complaintOf(route + QStringList{"--via", "256,10"}), "above the horizon");
        VERIFY_CONTAINS(complaintOf(route + QStringList{"--prefer", "nan"}), "--prefer must be");
        VERIFY_CONTAINS(complaintOf({"route", project}), "needs --frame");
    }

    void theWholeLoop()
    {
        const DrawnDataset set;
        const QString project = set.path("größe.beliefnet");
        outputOf({"import", set.folder(), project});
        QCOMPARE(
            outputOf({"labels", "export", project}),
            "frame,x,y,class,level,author,origin,level_for,source_class,remark,model_opinion,first_level,revision\n");
        const QByteArray regions = outputOf({"regions", project, "--frame", "iid900002"});
        QVERIFY(regions.startsWith("frame,x,y,source_class,class,pixels\ntrain/iid900002,"));
        QCOMPARE(columnOf(set, regions, "pixels"), (QStringList{"20480", "30720", "32000", "19264", "34400", "2400"}));

        const QString points =
            set.write("points.csv", "frame,x,y\niid900003,256,220\niid900001,256,10\niid900001,20,260\n");
        const auto predicted = [&](const QString& column) {
            return columnOf(set, outputOf({"predict", project, "--points", points}), column);
        };
        outputOf(
            {"labels", "import", project, set.write("labels.csv", "frame,x,y,class,level\niid900001,20,260,,7\n")});
        QCOMPARE(predicted("level"), (QStringList{"1", "", "4"}));
        QCOMPARE(predicted("label"), (QStringList{"", "", "7"}));

        outputOf({"train", project, "--recipe", "published"});
        const QString redLine = "trail when ground:wet and near water is at least 8";
        outputOf({"tags", "import", project, set.write("tags.csv", "frame,ground\niid900003,dry\n")});
        QCOMPARE(outputOf({"rules", "add", project, redLine, "--immutable"}),
                 "id,kind,text\n1,immutable," + redLine.toUtf8() + '\n');
        QCOMPARE(predicted("level").first(), "1");
        outputOf({"tags", "import", project, set.write("tags.csv", "frame,ground\niid900003,wet\n")});
        QCOMPARE(outputOf({"tags", "export", project}), "frame,ground\ntrain/iid900003,wet\n");
        QCOMPARE(predicted("level").first(), "8");

        const QStringList explain{"explain", project, "--frame", "iid900003", "--at", "256,220"};
        const QJsonObject json = QJsonDocument::fromJson(outputOf(explain + QStringList{"--top", "1"})).object();
        const QJsonObject term = json["terms"].toArray().first().toObject();
        QCOMPARE(json["level"].toInt(), 8);
        QCOMPARE(json["recipe"].toString(), "published");
        QCOMPARE(term["kind"].toString(), "red_line");
        VERIFY_NEAR(json["start"].toDouble() + term["contribution"].toDouble() + json["others"].toDouble(),
                    json["total"].toDouble(), 1e-9);
        QCOMPARE(json["critical_path"].toArray().first(), json["edges"].toArray().first().toObject()["from"]);
        for (const auto& [name, mark] :
             {std::pair("why.svg", "Red line"), std::pair("why.dot", "digraph"), std::pair("why.png", "PNG")}) {
            outputOf(explain + QStringList{"--output", set.path(name)});
            QVERIFY(must(readBytes(set.path(name))).contains(mark));
        }

        VERIFY_CONTAINS(complaintOf({"rules", "remove", project, "1"}), "--reason");
        outputOf({"rules", "remove", project, "1", "--reason", "drained"});
        QCOMPARE(outputOf({"rules", "list", project}), "id,kind,text\n");
        QCOMPARE(columnOf(set, outputOf({"predict", project}), "frame").size(), 18);
    }

    void failuresSayWhatAndWhere()
    {
        const DrawnDataset set;
        const QString project = set.path("project.beliefnet");
        QVERIFY(QFile::remove(set.frameFile(2, "labels.png")));
        VERIFY_CONTAINS(run({"import", set.folder(), project}).messages, set.frameFile(2, "labels.png"));
        QCOMPARE(columnOf(set, outputOf({"regions", project}), "frame").size(), 12);
        VERIFY_CONTAINS(complaintOf({"regions", project, "--frame", "iid900002"}), "labels.png: the file is missing");
        VERIFY_CONTAINS(complaintOf({"import", set.folder(), project}), "exists already");
        VERIFY_CONTAINS(complaintOf({"import", QTemporaryDir().path(), set.path("new.beliefnet")}), "not a data set");
        VERIFY_CONTAINS(complaintOf({"import", set.frameFile(1, ""), set.path("new.beliefnet")}),
                        "no file names the classes");
        VERIFY_CONTAINS(complaintOf({"predict", set.path("new.beliefnet")}), "new.beliefnet: the project is missing");
        VERIFY_CONTAINS(complaintOf({"rules", "add", project, "trial is 3"}),
                        "column 1: there is no class \"trial\"; did you mean \"trail\"?");
        VERIFY_CONTAINS(complaintOf({"predict", project, "--points",
                                     set.write("p.csv", "frame,x,y\niid900001,1,1\niid900001,1,999\n")}),
                        "p.csv: line 3");
        VERIFY_CONTAINS(complaintOf({"explain", project, "--frame", "iid900001", "--at", "5"}), "--at");
        VERIFY_CONTAINS(complaintOf({"train", project, "--recipe", "secret"}), "--recipe");
        VERIFY_CONTAINS(complaintOf({"labels", project}), "labels import");
        VERIFY_CONTAINS(complaintOf({}), "no display");
        VERIFY_CONTAINS(outputOf({"--help"}), "rules remove PROJECT ID");
        QVERIFY(outputOf({"--version"}).startsWith("beliefnet 0."));
    }

    void publishedBeatsTheBaselineOnUnseenYamahaFrames()
    {
        SKIP_WITHOUT_YAMAHA();
        const DrawnDataset scratch(0);
        const Table labels = must(readTable(yamahaPath("labels.csv"), {"frame"}));
        const QRegularExpression scoredClass("^(trail|ground|vegetation_grass|vegetation_complex)");
        int scored = 0;
        int baselineHits = 0;
        int modelHits = 0;
        for (int fold = 0; fold < 5; ++fold) {
            QByteArray training = csvLine(labels.columns);
            QByteArray points = csvLine(labels.columns);
            QStringList truth;
            for (TableRow row : labels.rows) {
                const QString level = labels.cell(row, "level");
                if (labels.cell(row, "frame").sliced(3).toInt() / 25 % 5 == fold) {
                    row.cells[labels.columns.indexOf("level")].clear();
                    if (!level.isEmpty() && labels.cell(row, "class").contains(scoredClass)) {
                        points += csvLine(row.cells);
                        truth << level;
                        baselineHits += standardOntology().baseline(*standardOntology().find(
                                            labels.cell(row, "class").toStdString())) == Level(level.toInt());
                    }
                }
                training += csvLine(row.cells);
            }
            const QString project = scratch.path(QString("%1.beliefnet").arg(fold));
            outputOf({"import", yamahaPath("yamaha_v0"), project});
            outputOf({"labels", "import", project, scratch.write("labels.csv", training)});
            outputOf({"tags", "import", project, yamahaPath("tags.csv")});
            outputOf({"train", project, "--recipe", "published"});
            const QStringList answers = columnOf(
                scratch, outputOf({"predict", project, "--points", scratch.write("points.csv", points)}), "level");
            for (qsizetype index = 0; index < truth.size(); ++index, ++scored)
                modelHits += answers[index] == truth[index];
        }
        qInfo("exact: published %.1f%%, baseline %.1f%%", 100.0 * modelHits / scored, 100.0 * baselineHits / scored);
        QCOMPARE(scored, 855);
        QVERIFY(modelHits - baselineHits >= 0.10 * scored);
    }
};

const bool commandsRegistered = registerTest<CommandsTest>("commands");

} // namespace beliefnet::test

#include "tst_commands.moc"
