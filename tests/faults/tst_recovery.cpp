// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/backup.h"
#include "model/project/label_edits.h"
#include "model/project/relocation.h"
#include "tests/faults/mishaps.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

namespace beliefnet::test {

/// Damaged projects, their backups, and data sets that have moved.
class RecoveryTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype pageBytes = 4096;

    /// Returns the file's new bytes.
    static QByteArray cutShort(const QString& path)
    {
        QFile::resize(path, QFileInfo(path).size() / 2);
        return must(readBytes(path));
    }

private slots:
    void aProjectWithAnyPageLostIsRefusedUnchanged()
    {
        const DrawnDataset set;
        const QByteArray whole = must(readBytes(set.openLabelledProject()->path()));
        QByteArrayList damaged{whole.chopped(1), whole.chopped(pageBytes)};
        for (qsizetype start = 0; start < whole.size(); start += pageBytes) {
            for (const char filling : {'\0', 'U'})
                damaged << QByteArray(whole).replace(start, pageBytes, QByteArray(pageBytes, filling));
        }
        for (const QByteArray& bytes : std::as_const(damaged)) {
            const QString path = set.write("damaged.beliefnet", bytes);
            VERIFY_CONTAINS(errorOf(Project::open(path, Access::Edit)),
                            path + (bytes.startsWith("SQLite") ? ": the project is damaged" : ": this is not"));
            QCOMPARE(must(readBytes(path)), bytes);
        }
    }

    void theBackupFollowsTheEditsAndOutlivesDamage()
    {
        const DrawnDataset set;
        const auto project = set.openLabelledProject();
        const QString path = project->path();
        const RollingBackup backup(*project, std::chrono::milliseconds(20));
        QSignalSpy failures(&backup, &RollingBackup::failed);
        QTRY_VERIFY(QFileInfo::exists(backupOf(path)));
        must(project->undo());
        const QStringList work = storedWork(path);
        QTRY_COMPARE(storedWork(backupOf(path)), work);

        must(project->redo());
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() - pageBytes));
        file.write(QByteArray(pageBytes, '\0'));
        file.close();
        QTRY_COMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), path + ": the project is damaged");
        QCOMPARE(storedWork(backupOf(path)), work);
        QCOMPARE(QDir(set.path("")).entryList({"*beliefnet*"}, QDir::Files | QDir::Hidden),
                 (QStringList{"project.beliefnet", "project.beliefnet.backup"}));
    }

    void theWindowOffersTheBackupOfADamagedProject()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        Driver user(path);
        user.press(Qt::Key_4);
        user.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(!user.window().page());
        const QStringList work = storedWork(path);
        const QByteArray damaged = cutShort(path);

        user.window().open(path);
        user.click("closeDialog");
        QTRY_VERIFY(!user.visible("restoreBackup"));
        QCOMPARE(must(readBytes(path)), damaged);
        user.window().open(path);
        user.click("restoreBackup");
        user.settle();
        VERIFY_CONTAINS(user.text("levelSource"), "You labelled it 4");
        QCOMPARE(storedWork(path), work);
        QCOMPARE(must(readBytes(path + ".damaged")), damaged);
    }

    void theCommandRestoresOnlyWhatIsDamaged()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        VERIFY_CONTAINS(runProgram({"restore", path}).text, "there is no backup");
        QVERIFY(runProgram({"rules", "add", path, "trail is 3"}).hasSucceeded);
        const QStringList work = storedWork(path);
        VERIFY_CONTAINS(runProgram({"restore", path}).text, "not damaged");

        QByteArray newer = must(readBytes(path));
        newer[63] = 99; // The low byte of SQLite's user version.
        must(writeBytes(path, newer));
        VERIFY_CONTAINS(runProgram({"restore", path}).text, "a newer BeliefNet");
        QVERIFY(!runProgram({"rules", "list", path}).text.contains("restore"));
        QCOMPARE(must(readBytes(path)), newer);

        for (const QString& ending : QStringList{".damaged", ".damaged-2"}) {
            must(writeBytes(path, ending.toUtf8()));
            VERIFY_CONTAINS(runProgram({"rules", "list", path}).text, "beliefnet restore");
            VERIFY_CONTAINS(runProgram({"restore", path}).text, "is kept as " + path + ending);
            QCOMPARE(storedWork(path), work);
        }
        QCOMPARE(must(readBytes(path + ".damaged")), ".damaged");
        QVERIFY(QFile::remove(path));
        QVERIFY(runProgram({"restore", path}).hasSucceeded);
        QCOMPARE(storedWork(path), work);
    }

    void theWindowFindsADataSetThatMovesWhileItIsOpen()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        Driver user(path);
        const QByteArray labels = exportLabels(user.contents());
        QVERIFY(QDir().rename(set.folder(), set.path("moved")));
        user.press(Qt::Key_D);
        user.press(Qt::Key_D);
        VERIFY_CONTAINS(user.text("recoveryText"), "is no longer there");

        user.click("findDataset");
        user.answerFileDialog(set.path("moved"));
        QTRY_COMPARE(user.bench().project().dataset().root, set.path("moved"));
        user.settle();
        QVERIFY(!user.visible("recoveryBar"));
        QCOMPARE(exportLabels(user.contents()), labels);
        user.clickPixel(DrawnDataset::rightGrass);
        QCOMPARE(user.frame().level(user.selection()), Level(7));
        QCOMPARE(user.bench().project().nextUndo()->summary.action, Action::EditTags);
    }

    void theWindowSaysAtOnceThatTheDataSetIsMissing()
    {
        const DrawnDataset set;
        const QString path = set.openLabelledProject()->path();
        QVERIFY(QDir().rename(set.folder(), set.path("moved")));
        Driver user;
        user.window().open(path);
        VERIFY_CONTAINS(user.text("recoveryText"), "the folder is missing");
        QVERIFY(user.visible("findDataset"));
    }

    void theCommandPointsToAMovedDataSetButNotToAnother()
    {
        const DrawnDataset set;
        const DrawnDataset smaller(2);
        const QString path = set.openLabelledProject()->path();
        const QString predictions = runProgram({"predict", path}).text;
        QVERIFY(QDir().rename(set.folder(), set.path("moved")));
        VERIFY_CONTAINS(runProgram({"predict", path}).text, "beliefnet relocate");

        const QStringList work = storedWork(path);
        VERIFY_CONTAINS(runProgram({"relocate", path, sourcePath("resources/sample")}).text,
                        "none of the project's frames, such as train/iid900001");
        QCOMPARE(storedWork(path), work);
        VERIFY_CONTAINS(runProgram({"relocate", path, smaller.folder()}).text, "lacks 1 frame");
        QVERIFY(runProgram({"relocate", path, set.path("moved")}).hasSucceeded);
        QCOMPARE(runProgram({"predict", path}).text, predictions);
    }

    void aCopyFindsTheDataSetThatMovedWithItsOriginal()
    {
        const DrawnDataset set;
        const QTemporaryDir moved;
        set.openLabelledProject();
        for (const char* name : {"set", "project.beliefnet"})
            QVERIFY(QDir().rename(set.path(name), moved.filePath(name)));
        must(must(Project::open(moved.filePath("project.beliefnet"), Access::Read))->saveCopy(set.path("copy")));
        QCOMPARE(must(Project::open(set.path("copy"), Access::Read))->dataset().frameCount(), 3U);
    }
};

const bool recoveryRegistered = registerTest<RecoveryTest>("recovery");

} // namespace beliefnet::test

#include "tst_recovery.moc"
