// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/bookmark.h"
#include "model/project/edits.h"
#include "model/project/evaluation.h"
#include "model/project/review_edits.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Runs the real program with no display, and reads its report back with Poppler.
class ReportTest : public QObject
{
    Q_OBJECT

    /// Standard output if it succeeds, else its status and messages.
    static QString outcomeOf(const QString& program, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            qFatal("%s is missing, crashed or hung", qPrintable(program));
        return QString::fromUtf8(process.exitCode() == 0 ? process.readAllStandardOutput()
                                                         : "failed: " + process.readAllStandardError());
    }

    static QString reportText(const DrawnDataset& set, const Project& project, const QStringList& options = {})
    {
        const QString path = set.path("report.pdf");
        const QString outcome = outcomeOf(BELIEFNET_PROGRAM, QStringList{"report", project.path(), path} + options);
        return outcome + outcomeOf("pdftotext", {"-layout", path, "-"}).simplified();
    }

    static qsizetype pictureCountOf(const DrawnDataset& set)
    {
        return outcomeOf("pdfimages", {"-list", set.path("report.pdf")}).count(QRegularExpression("image +512 +272"));
    }

    static void giveVerdict(Project& project, FrameIndex index, Verdict verdict, const QString& note)
    {
        const AssessedFrame frame = must(assessFrame(project.snapshot(), index));
        const FramePlan plan = planFrame(project.snapshot(), frame);
        must(project.commit(decide(project.snapshot(), frame, plan.grid, plan.request, plan.route, verdict, note)));
    }

private slots:
    void itHoldsDecisionsRulesAccuracyAndHistory()
    {
        const DrawnDataset set(6);
        const auto project = set.openLabelledProject();
        const QString markup = "<b>soft</b> &amp; -> %1 <img src=x> Größe";
        giveVerdict(*project, FrameIndex{0}, Verdict::Approved, {});
        must(
            project->commit(must(putRule(project->contents(), RuleId{1}, RuleKind::Immutable, "trail is at least 6"))));
        must(project->commit(must(
            putRule(project->contents(), RuleId{1}, RuleKind::Immutable, "trail is at least 5", "after a survey"))));
        const TrainingSet labels = must(gatherTrainingSet(project->snapshot()));
        must(project->adopt(trainModel(project->snapshot(), labels).value(), Action::Retrain));
        giveVerdict(*project, FrameIndex{1}, Verdict::Rejected, markup);
        must(project->commit(
            putBookmark(project->contents(), {"train/iid900005", DrawnDataset::rightGrass, "Look here"})));
        const QByteArray stored = must(readBytes(project->path()));

        const QString text = reportText(set, *project);
        const Accuracy accuracy = must(crossValidate(project->snapshot(), labels));
        for (const QString& part :
             QStringList{"Note: " + markup, "Rejected by " + currentUser(), "That decision is outdated",
                         "Red line Trail: at least 5", "held by a red line", "Reason: after a survey",
                         "Bookmark: Look here", "Tall grass: usually 6, but 7", "trained on 18 label",
                         QString("%1% %2% %3")
                             .arg(accuracy.exact, 0, 'f', 1)
                             .arg(accuracy.fuzzy, 0, 'f', 1)
                             .arg(accuracy.mae, 0, 'f', 2)})
            QVERIFY2(text.contains(part), qPrintable(part));
        QCOMPARE(pictureCountOf(set), 6);
        QCOMPARE(must(readBytes(project->path())), stored);

        const QString shorter = reportText(set, *project, {"--pictures", "2"});
        QCOMPARE(pictureCountOf(set), 2);
        for (const char* part : {"train/iid900005 · Route", "train/iid900002 · Route", "train/iid900006 About"})
            VERIFY_CONTAINS(shorter, part);
    }

    void longNotesAndUnreadableFramesLoseNothing()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        giveVerdict(*project, FrameIndex{0}, Verdict::Rejected, QString("again ").repeated(3000) + "\nfinally");
        must(writeBytes(set.frameFile(2, "rgb.jpg"), "not a picture"));
        const QString text = reportText(set, *project, {"--pictures", "0"});
        QVERIFY(text.count("again") >= 3000);
        for (const char* part : {"finally", "unreadable", "No model has been trained", "There are no rules"})
            QVERIFY2(text.contains(part), qPrintable(part));
    }

    void badRequestsAreRefused()
    {
        const DrawnDataset set;
        const QString project = set.openProject()->path();
        const auto complaint = [&](const QStringList& arguments) {
            return outcomeOf(BELIEFNET_PROGRAM, QStringList{"report", project} + arguments);
        };
        VERIFY_CONTAINS(complaint({project}), "failed: beliefnet: " + project + ": the report is a PDF file");
        VERIFY_CONTAINS(complaint({set.path("missing/report.pdf")}), "missing/report.pdf: its folder does not exist");
        VERIFY_CONTAINS(complaint({set.path("report.pdf"), "--pictures", "many"}), "--pictures must be a whole number");
        QVERIFY(!QFileInfo::exists(set.path("report.pdf")));
        QVERIFY(Project::open(project, Access::Read));
    }
};

const bool reportRegistered = registerTest<ReportTest>("report");

} // namespace beliefnet::test

#include "tst_report.moc"
