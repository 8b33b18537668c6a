// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/faults/awkward_text.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/random_user.h"
#include "tests/support/datasets.h"

namespace beliefnet::test {

/// `RANDOM_USE_SEEDS` lists the seeds, and `RANDOM_USE_STEPS` is for each. With `RANDOM_USE_LOG`, each step is printed.
class RandomUseTest : public QObject
{
    Q_OBJECT

    /// Undoes or redoes for as long as that works, each step as its author, since a red line is theirs alone to take
    /// back.
    static int stepThrough(Driver& driver, const QString& actionName)
    {
        const Project& project = driver.bench().project();
        const auto next = [&] { return actionName == "undo" ? project.nextUndo() : project.nextRedo(); };
        int count = 0;
        for (EditId last{}; next() && next()->id != last; ++count) {
            last = next()->id;
            setCurrentUser(next()->author);
            driver.window().findChild<QAction*>(actionName)->trigger();
        }
        return count;
    }

    /// Returns the step that went wrong, and how; empty if none did.
    static QString useAtRandom(Driver& driver, int seed, int steps)
    {
        driver.window().resize(1366, 768);
        const QString path = driver.window().windowFilePath();
        RandomUser user(driver, static_cast<std::uint64_t>(seed));
        for (int step = 0; step < steps; ++step) {
            const QString done = user.act();
            if (qEnvironmentVariableIsSet("RANDOM_USE_LOG"))
                qInfo("%d: %s", step, qUtf8Printable(done));
            // Some steps come before the background work of the last has finished, and some after.
            QTest::qWait(step % 8 == 0 ? 20 : 0);
            if (!driver.window().page() || driver.window().windowFilePath() != path)
                return done + " left the project";
            if (const QStringList texts = textsShownAsMarkup(driver.window()); !texts.isEmpty())
                return done + " showed markup in " + texts.first();
        }
        user.closeDialogs();
        driver.bench().cancelActivity();
        return {};
    }

    static int stepCount() { return qEnvironmentVariable("RANDOM_USE_STEPS", "400").toInt(); }

private slots:
    /// With no display, Qt complains of every menu and tooltip.
    void initTestCase()
    {
        static const QtMessageHandler log =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith("This plugin does not support"))
                    log(type, context, message);
            });
    }
    void init()
    {
        QSettings().clear();
        setCurrentUser("tester");
    }

    void undoingEverythingRestoresTheStart_data()
    {
        QTest::addColumn<int>("seed");
        for (const QString& seed : qEnvironmentVariable("RANDOM_USE_SEEDS", "1").split(u' '))
            QTest::newRow(qPrintable("seed " + seed)) << seed.toInt();
    }

    void undoingEverythingRestoresTheStart()
    {
        QFETCH(const int, seed);
        Driver::forgetProjects();
        Driver driver(sampleDriveFolder);
        const QString path = driver.bench().project().path();
        const QStringList workAtStart = storedWork(path);
        const Contents start = driver.contents();
        const QByteArray modelAtStart = driver.bench().snapshot().trained.stored.network;

        QCOMPARE(useAtRandom(driver, seed, stepCount()), "");
        stepThrough(driver, "redo");
        const QStringList workAtEnd = storedWork(path);
        QCOMPARE(must(Project::open(path, Access::Read))->contents().fingerprint, driver.contents().fingerprint);

        const int edits = stepThrough(driver, "undo");
        qInfo("%d steps left %d edits to undo", stepCount(), edits);
        QVERIFY(edits > 0);
        QCOMPARE(storedWork(path), workAtStart);
        QCOMPARE(driver.contents().fingerprint, start.fingerprint);
        QCOMPARE(exportLabels(driver.contents()), exportLabels(start));
        Driver::waitFor([&] { return driver.bench().snapshot().isModelSettled(); }, "the model");
        QVERIFY(driver.bench().snapshot().trained.stored.network == modelAtStart);

        QCOMPARE(stepThrough(driver, "redo"), edits);
        QCOMPARE(storedWork(path), workAtEnd);
    }

    void aWindowThatOnlyReadsChangesNothing()
    {
        const DrawnDataset set;
        const auto editor = set.openLabelledProject();
        const QByteArray before = must(readBytes(editor->path()));
        Driver driver(editor->path());
        QCOMPARE(useAtRandom(driver, 1, stepCount() / 2), "");
        QCOMPARE(must(readBytes(editor->path())), before);
    }

    void aWindowWithoutItsDataSetStillUndoesEverything()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        const QStringList before = storedWork(path);
        set.openLabelledProject();
        QVERIFY(QDir(set.folder()).removeRecursively());
        Driver driver;
        driver.window().open(path);
        QTRY_VERIFY(driver.window().page());
        QCOMPARE(useAtRandom(driver, 1, stepCount() / 2), "");
        stepThrough(driver, "undo");
        QCOMPARE(storedWork(path), before);
    }
};

const bool randomUseRegistered = registerTest<RandomUseTest>("random_use");

} // namespace beliefnet::test

#include "tst_random_use.moc"
