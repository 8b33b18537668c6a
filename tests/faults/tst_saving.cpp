// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/faults/mishaps.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

#include <filesystem>

namespace beliefnet::test {

/// A full disk and a read-only folder.
class SavingTest : public QObject
{
    Q_OBJECT

    static void labelAt(Driver& user, Pixel pixel, Qt::Key key)
    {
        user.clickPixel(pixel);
        user.press(key);
        user.settle();
    }

    static QByteArray labelsIn(const QString& path)
    {
        return exportLabels(must(Project::open(path, Access::Read))->contents());
    }

    static void openToAll(const QString& path)
    {
        std::filesystem::permissions(path.toStdString(), std::filesystem::perms::all);
    }

    static QByteArray manyLabels()
    {
        QByteArray rows = "frame,x,y,level,author\n";
        for (int author = 0; author < 200; ++author)
            rows += "iid900001,256,220,3,author " + QByteArray::number(author) + '\n';
        return rows;
    }

private slots:
    void editsWaitOnAFullDiskAndAreSavedWhenThereIsRoom()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        const QByteArray before = must(readBytes(path));
        Driver user(path);
        std::optional<FullDisk> full(std::in_place);
        labelAt(user, DrawnDataset::trail, Qt::Key_4);
        labelAt(user, DrawnDataset::trail, Qt::Key_5);
        labelAt(user, DrawnDataset::leftGrass, Qt::Key_6);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.settle();
        const QString title = user.text("recoveryTitle");
        const QString cause = user.text("recoveryText");
        const QByteArray during = must(readBytes(path));
        const auto versions = must(user.bench().project().versions());
        full.reset();

        VERIFY_CONTAINS(title, "4 edit");
        VERIFY_CONTAINS(cause, "project.beliefnet: the file cannot be written; the disk or a quota may be full");
        QCOMPARE(during, before);
        QVERIFY(versions.contains(user.contents().modelNumber.value()));
        QTRY_VERIFY(!user.visible("recoveryBar"));
        VERIFY_CONTAINS(labelsIn(path), ",5,tester");
        QCOMPARE(labelsIn(path), exportLabels(user.contents()));
        const auto reader = must(Project::open(path, Access::Read));
        QCOMPARE(reader->snapshot().trained.stored.network, user.bench().snapshot().trained.stored.network);
        QCOMPARE(reader->nextRedo()->summary.detail, "grass → 6");
    }

    void anImportThatFillsTheDiskHalfWayIsKeptWhole()
    {
        const DrawnDataset set;
        const auto project = set.openProject();
        project->keepUnsavedEdits();
        const QStringList before = storedWork(project->path());
        const Edit edit = must(importLabels(project->snapshot(), set.write("many.csv", manyLabels())));
        {
            const FullDisk full(QFileInfo(project->path()).size() + 10'000);
            must(project->commit(edit));
        }
        QCOMPARE(project->unsavedEditCount(), 1);
        QCOMPARE(storedWork(project->path()), before);
        project->retrySaving();
        QCOMPARE(project->saveProblem(), "");
        QCOMPARE(storedWork(project->path()).size(), before.size() + 200);
    }

    void aCommandOnAFullDiskFailsAndChangesNothing()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        const QStringList before = storedWork(path);
        const QString rows = set.write("many.csv", manyLabels());
        const auto size = static_cast<rlim_t>(QFileInfo(path).size());
        for (const rlim_t room : {rlim_t{0}, size / 2, size, size + 10'000}) {
            const ProgramOutcome outcome = runProgram({"labels", "import", path, rows}, [room] {
                const rlimit limit{room, room};
                setrlimit(RLIMIT_FSIZE, &limit);
            });
            QVERIFY(!outcome.hasSucceeded);
            VERIFY_CONTAINS(outcome.text, path + ": the file cannot be written");
            QCOMPARE(storedWork(path), before);
        }
    }

    void editsInAFolderThatTurnsReadOnlyAreSavedElsewhere()
    {
        const DrawnDataset set;
        const QTemporaryDir elsewhere;
        const QString path = set.openLabelledProject()->path();
        const QString copy = elsewhere.filePath("rescued.beliefnet");
        openToAll(elsewhere.path());
        Driver user(path);
        const QByteArray before = labelsIn(path);
        const ReadOnlyFolder readOnly(set.path(""));
        labelAt(user, DrawnDataset::trail, Qt::Key_4);
        VERIFY_CONTAINS(user.text("recoveryText"), "the project's folder cannot be written to");

        user.click("saveElsewhere");
        user.answerFileDialog(copy);
        QTRY_COMPARE(user.window().windowFilePath(), copy);
        user.settle();
        QVERIFY(!user.visible("recoveryBar"));
        labelAt(user, DrawnDataset::puddle, Qt::Key_8);
        VERIFY_CONTAINS(labelsIn(copy), ",4,tester");
        VERIFY_CONTAINS(labelsIn(copy), ",8,tester");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(labelsIn(copy), before);
        QCOMPARE(labelsIn(path), before);
    }

    void aProjectInAReadOnlyFolderOpensForReading()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        const ReadOnlyFolder readOnly(set.path(""));
        Driver user(path);
        VERIFY_CONTAINS(user.text("notice"), "folder cannot be written to. It is open for reading only.");
        QCOMPARE(user.contents().levelLabelCount, 9);
    }

    void aProjectThatIsDeletedWhileOpenCanStillBeSaved()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        Driver user(path);
        QVERIFY(QFile::remove(path));
        labelAt(user, DrawnDataset::trail, Qt::Key_4);
        VERIFY_CONTAINS(user.text("recoveryText"), "moved or deleted");
        const QByteArray labels = exportLabels(user.contents());
        user.click("saveElsewhere");
        user.answerFileDialog(path);
        user.settle();
        QVERIFY(user.bench().project().isEditable());
        QCOMPARE(labelsIn(path), labels);
    }

    void leavingWithUnsavedEditsAsksFirst()
    {
        const DrawnDataset set;
        const DrawnDataset other;
        const QString otherPath = other.openProject()->path();
        const QString path = set.openProject()->path();
        openToAll(other.path(""));
        Driver user(path);
        const ReadOnlyFolder readOnly(set.path(""));
        labelAt(user, DrawnDataset::trail, Qt::Key_4);
        const std::vector<std::function<void()>> waysOut{[&] { user.press(Qt::Key_W, Qt::ControlModifier); },
                                                         [&] { user.window().open(otherPath); },
                                                         [&] { user.window().close(); }};
        for (const auto& leave : waysOut) {
            leave();
            user.find("discardUnsaved");
            user.click("closeDialog");
            QTRY_VERIFY(!user.visible("discardUnsaved"));
            VERIFY_CONTAINS(user.text("recoveryTitle"), "1 edit");
        }
        user.window().close();
        user.click("saveBeforeLeaving");
        user.answerFileDialog(other.path("rescued.beliefnet"));
        QTRY_VERIFY(!user.window().isVisible());
        VERIFY_CONTAINS(labelsIn(other.path("rescued.beliefnet")), ",4,tester");
    }

    void discardedEditsAreNeverWritten()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        const QStringList before = storedWork(path);
        Driver user(path);
        {
            const FullDisk full;
            labelAt(user, DrawnDataset::trail, Qt::Key_4);
            user.press(Qt::Key_W, Qt::ControlModifier);
            user.click("discardUnsaved");
        }
        QTRY_VERIFY(!user.window().page());
        QCOMPARE(storedWork(path), before);
    }

    void aCopyNeverReplacesAnOpenProject()
    {
        const DrawnDataset set;
        const DrawnDataset other;
        const auto project = set.openProject();
        const auto open = other.openLabelledProject();
        const QStringList work = storedWork(open->path());
        VERIFY_CONTAINS(errorOf(project->saveCopy(project->path())), "the open project itself");
        VERIFY_CONTAINS(errorOf(project->saveCopy(open->path())), "another BeliefNet process");
        QCOMPARE(storedWork(open->path()), work);
    }
};

const bool savingRegistered = registerTest<SavingTest>("saving");

} // namespace beliefnet::test

#include "tst_saving.moc"
