// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_options.h"
#include "model/project/bookmark.h"
#include "model/project/label_edits.h"
#include "model/project/project.h"
#include "model/project/replay.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// The files in `tests/fixtures` were written by released versions, and are never made again.
class StoredFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void projectFormat1OpensWhole()
    {
        const QTemporaryDir scratch;
        QVERIFY(QFile::copy(sourcePath("tests/fixtures/format-1.beliefnet"), scratch.filePath("copy")));
        const auto project = must(Project::open(scratch.filePath("copy"), Access::Edit));
        const Contents& contents = project->contents();
        QCOMPARE(contents.levelLabelCount, 226);
        VERIFY_CONTAINS(exportLabels(contents), "0012,30,520,boardwalk,3,fixture,correction");
        VERIFY_CONTAINS(exportLabels(contents), "0008,504,402,,5,vehicle log,traversal");
        QCOMPARE(contents.tags.size(), 24);
        QCOMPARE(contents.rule(RuleId{1})->text,
                 "trail when near agent_person within 1 m and ground:wet is at least 6");
        QVERIFY(contents.rule(RuleId{1})->isRedLine() && !contents.rule(RuleId{2})->isRedLine());
        QVERIFY(!contents.retrainsAutomatically);
        QCOMPARE(contents.loggedRoutes.value("0001")->back().y, 8.0F);

        const auto decision = contents.decisions.value("0001");
        QCOMPARE(decision->note, "fine");
        QCOMPARE(unpackReplay(decision->replay).steps.at(0).explanation["level"].toInt(), 4);
        QCOMPARE(must(project->loadModel(ModelNumber{1})).model->beliefCount(), 172U);
        QCOMPARE(must(project->loadModel(ModelNumber{2})).model->beliefCount(), 306U);

        QCOMPARE(contents.knowledge->switchedOff.size(), 1U);
        must(project->undo());
        QVERIFY(project->contents().knowledge->switchedOff.empty());
    }

    void anAnnotatorsFormat1ProjectOpensWhole()
    {
        const QTemporaryDir scratch;
        QVERIFY(QFile::copy(sourcePath("tests/fixtures/format-1-annotated.beliefnet"), scratch.filePath("copy")));
        const auto project = must(Project::open(scratch.filePath("copy"), Access::Edit));
        const Contents& contents = project->contents();
        const QByteArray labels = exportLabels(contents);
        VERIFY_CONTAINS(labels, ",cannot_tell,hidden,");
        VERIFY_CONTAINS(labels, ",fixture,correction,unlabelled,drawn at 100 400,");
        VERIFY_CONTAINS(labels, ",lawn,");
        QVERIFY(contents.ontology().isA(*contents.ontology().find("lawn"), *contents.ontology().find("bog")));
        QCOMPARE(contents.ontology().baseline(*contents.ontology().find("bog")), Level(8));
        QCOMPARE((*contents.scale)[7], (LevelMeaning{"Wading", 0.2, "constant"}));
        QCOMPARE(contents.doneFrames, QSet<QString>{"0001"});
        QCOMPARE(bookmarksInOrder(contents).at(0).caption, "the drawn patch");
        QCOMPARE(contents.datasetOptions->cameras.value({}).bonnetRow, std::optional(530.0F));
        QCOMPARE(contents.regionEdits.value("0001").size(), 3);
        const AssessedFrame frame = must(assessFrame(project->snapshot(), FrameIndex{}));
        QCOMPARE(frame.level(*frame.segmentation().regionAt({120, 420})), Level(7));
        QVERIFY(frame.warnings.isEmpty());
    }
};

const bool storedFormatsRegistered = registerTest<StoredFormatsTest>("stored_formats");

} // namespace beliefnet::test

#include "tst_stored_formats.moc"
