// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class LabelFilesTest : public QObject
{
    Q_OBJECT

    static constexpr const char* header = "frame,x,y,class,level,author\n";
    static constexpr const char* exportHeader =
        "frame,x,y,class,level,author,origin,level_for,source_class,remark,model_opinion,first_level,revision\n";

    static Result<int> import(Project& project, const DrawnDataset& set, const QByteArray& text)
    {
        return importLabels(project.snapshot(), set.write("labels.csv", text)).and_then([&](const Edit& edit) {
            return project.commit(edit);
        });
    }

    static LabelledRegion trailOf(const Project& project)
    {
        const AssessedFrame frame = must(assessFrame(project.snapshot(), FrameIndex{0}));
        return frame.labelled->region(*frame.segmentation().regionAt(DrawnDataset::trail));
    }

private slots:
    void spreadsheetsSpellingsImportAlike_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QString clean = "frame,x,y,class,level,author\niid900001,256,220,trail_soil_rough,3,Zoë\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark, CRLF, semicolons")
            << "\xEF\xBB\xBF" + QString(clean).replace(u',', u';').replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16, tabs") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean).replace(u',', u'\t')));
        QTest::newRow("title and blank rows")
            << ("Labels, March\n\n" + QString(clean).replace("\n", "\n,,,,,\n")).toUtf8();
        QTest::newRow("order, case, padding") << QByteArray(
            "Author, LEVEL ,Class,Y,X,Frame,\n\"Zoë\",3.0, Trail Soil Rough,220.00,256,train\\iid900001,");
    }

    void columnsMayBeWrittenAsWords()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        must(import(*project, set, "Frame,X,Y,Level,Model Opinion\niid900001,256,220,3,Hidden\n"));
        QCOMPARE(trailOf(*project).countingLabel->wasModelShown, std::optional(false));
    }

    void spreadsheetsSpellingsImportAlike()
    {
        QFETCH(QByteArray, text);
        const DrawnDataset set;
        const auto project = set.openProject();
        QCOMPARE(errorOf(import(*project, set, text)), "");
        QCOMPARE(exportLabels(project->contents()),
                 QByteArray(exportHeader) +
                     "train/iid900001,256,220,trail_soil_rough,3,Zoë,import,,smooth trail,,,,1\n");
    }

    void aBadRowIsNamedAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("level") << QByteArray("iid900002,256,220,,11,a") << "from 0 to 10";
        QTest::newRow("fraction") << QByteArray("iid900002,256,220,,2.5,a") << "\"2.5\"";
        QTest::newRow("thousands") << QByteArray("iid900002,1.000,220,,2,a") << "\"1.000\"";
        QTest::newRow("frame") << QByteArray("iid7,256,220,,2,a") << "no frame \"iid7\"";
        QTest::newRow("pixel") << QByteArray("iid900002,512,220,,2,a") << "outside the picture";
        QTest::newRow("sky") << QByteArray("iid900002,256,10,,2,a") << "background";
        QTest::newRow("short") << QByteArray("iid900002,256") << "y is missing";
        QTest::newRow("long") << QByteArray("iid900002,256,220,,2,a,b") << "not under any column";
        QTest::newRow("quote") << QByteArray("iid900002,256,220,,2,\"a\niid900003,256,220,,2,a") << "never closed";
        QTest::newRow("Latin-1") << QByteArray("iid900002,256,220,,2,Zo\xEB x") << "not UTF-8";
    }

    void aBadRowIsNamedAndChangesNothing()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        const DrawnDataset set;
        const auto project = set.openProject();
        const QString error = errorOf(import(*project, set, header + ("iid900001,256,220,lava,1,a\n\n" + row)));
        VERIFY_CONTAINS(error, set.path("labels.csv") + ": line 4");
        VERIFY_CONTAINS(error, cause);
        QVERIFY(project->contents().labels.isEmpty() && !project->contents().ontology().find("lava"));
    }

    void aMisspeltColumnIsNotDroppedSilently()
    {
        const DrawnDataset set;
        VERIFY_CONTAINS(errorOf(import(*set.openProject(), set, "frame,x,y,class,levle\niid900001,256,220,trail,1\n")),
                        "levle");
    }

    void theHighestLevelCountsUntilThereIsACorrection()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        must(import(*project, set,
                    header + QByteArray("iid900001,256,220,trail_soil_rough,5,a\niid900001,250,150,,3,b\n")));
        QCOMPARE(trailOf(*project).labelLevel(), Level(5));
        must(import(*project, set, header + QByteArray("iid900001,300,260,,2,a\n")));
        QCOMPARE(trailOf(*project).labels.size(), 2);
        QCOMPARE(trailOf(*project).labelLevel(), Level(3));
        QCOMPARE(project->contents().ontology().name(trailOf(*project).classId()), "trail_soil_rough");
        must(import(*project, set, header + QByteArray("iid900001,210,110,,1,\n")));
        QCOMPARE(trailOf(*project).labelLevel(), Level(1));
        QCOMPARE(trailOf(*project).countingLabel->author, "tester");
    }

    void aClassCorrectionDoesNotReviveAnOverruledLevel()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        must(import(*project, set,
                    "frame,x,y,class,level,author,origin\niid900001,256,220,,2,,\niid900001,256,220,,8,b,correction\n"
                    "iid900001,256,220,trail_mud,,,\n"));
        QCOMPARE(trailOf(*project).labelLevel(), Level(8));
        const QByteArray exported = exportLabels(project->contents());
        QCOMPARE(must(import(*project, set, exported)), 0);
        const DrawnDataset otherSet;
        const auto other = otherSet.openProject();
        must(import(*other, otherSet, exported));
        QCOMPARE(trailOf(*other).labelLevel(), Level(8));
        QCOMPARE(trailOf(*other).classId(), trailOf(*project).classId());
    }

    void exportingThenImportingChangesNothing()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        must(import(*project, set,
                    header + QByteArray("iid900001,256,220,,7,\"=cmd|' /c', "
                                        "\"\"x\"\"\"\niid900001,256,220,,2,\niid900002,20,260,lava,,b\n")));
        const QByteArray exported = exportLabels(project->contents());
        VERIFY_CONTAINS(exported, "\"'=cmd");
        QCOMPARE(must(import(*project, set, exported)), 0);

        const DrawnDataset otherSet;
        const auto other = otherSet.openProject();
        must(import(*other, otherSet, exported));
        QCOMPARE(exportLabels(other->contents()), exported);
        QCOMPARE(trailOf(*other).labelLevel(), Level(2));
    }

    void tagsMergeAndRoundTrip()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        const auto importText = [&](const QByteArray& text) {
            return importTags(project->snapshot(), set.write("tags.csv", text)).and_then([&](const Edit& edit) {
                return project->commit(edit);
            });
        };
        must(importText("Frame;Ground;note\niid900001;Wet;-5, <b>\niid900002;dry;\n"));
        must(importText("frame,ground,light\niid900001,,dim\n"));
        const QByteArray exported = exportTags(project->contents());
        QCOMPARE(exported, "frame,ground,light,note\ntrain/iid900001,Wet,dim,\"'-5, <b>\"\ntrain/iid900002,dry,,\n");
        QCOMPARE(must(importText(exported)), 0);
        QCOMPARE(trailOf(*project).context.tags.at("ground"), "wet");
        VERIFY_CONTAINS(errorOf(importText("frame,ground\niid900003,wet\niid900003,dry\n")), "line 3");
        QCOMPARE(exportTags(project->contents()), exported);
    }

    void frameNamesMayBeShortenedWhileUnambiguous()
    {
        Dataset dataset;
        for (const char* name : {"train/a/7", "valid/a/7", "train/b/0012"})
            dataset.addFrame({name});
        QCOMPARE(must(dataset.findFrame("valid/a/7")), FrameIndex{1});
        QCOMPARE(must(dataset.findFrame("b/0012")), FrameIndex{2});
        QCOMPARE(must(dataset.findFrame("12")), FrameIndex{2});
        VERIFY_CONTAINS(errorOf(dataset.findFrame("a/7")), "could be");
        VERIFY_CONTAINS(errorOf(dataset.findFrame("in/b/0012")), "no frame");
    }
};

const bool labelFilesRegistered = registerTest<LabelFilesTest>("label_files");

} // namespace beliefnet::test

#include "tst_label_files.moc"
