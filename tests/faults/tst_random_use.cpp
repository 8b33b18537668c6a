// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/project/label_edits.h"
#include "tests/faults/awkward_text.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/random_user.h"

namespace beliefnet::test {

/// `RANDOM_USE_SEEDS` lists the seeds, and `RANDOM_USE_STEPS` is for each. With `RANDOM_USE_LOG`, each step is printed.
class RandomUseTest : public QObject
{
    Q_OBJECT

    static int stepThrough(Driver& driver, const char* actionName)
    {
        QAction* action = driver.window().findChild<QAction*>(actionName);
        int count = 0;
        for (; action->isEnabled() && count < 100'000; ++count)
            action->trigger();
        return count;
    }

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
        QSettings().clear();
        Driver driver(sampleDriveFolder);
        driver.window().resize(1366, 768);
        const QString path = driver.bench().project().path();
        const QStringList workAtStart = storedWork(path);
        const Contents start = driver.contents();
        const QByteArray modelAtStart = driver.bench().snapshot().trained.stored.network;

        RandomUser user(driver, static_cast<std::uint64_t>(seed));
        const int steps = qEnvironmentVariable("RANDOM_USE_STEPS", "500").toInt();
        for (int step = 0; step < steps; ++step) {
            const QString done = user.act();
            if (qEnvironmentVariableIsSet("RANDOM_USE_LOG"))
                qInfo("%d: %s", step, qUtf8Printable(done));
            // Some steps come before the background work of the last has finished, and some after.
            QTest::qWait(step % 8 == 0 ? 20 : 0);
            QVERIFY2(driver.window().page() && driver.window().windowFilePath() == path, qUtf8Printable(done));
            QCOMPARE(textsShownAsMarkup(driver.window()), QStringList());
        }
        user.closeDialogs();
        driver.bench().cancelActivity();
        stepThrough(driver, "redo");
        const QStringList workAtEnd = storedWork(path);
        QCOMPARE(must(Project::open(path, Access::Read))->contents().fingerprint, driver.contents().fingerprint);

        const int edits = stepThrough(driver, "undo");
        qInfo("%d steps left %d edits to undo", steps, edits);
        QVERIFY(edits > 0);
        QCOMPARE(storedWork(path), workAtStart);
        QCOMPARE(driver.contents().fingerprint, start.fingerprint);
        QCOMPARE(exportLabels(driver.contents()), exportLabels(start));
        Driver::waitFor([&] { return driver.bench().snapshot().isModelSettled(); }, "the model");
        QVERIFY(driver.bench().snapshot().trained.stored.network == modelAtStart);

        QCOMPARE(stepThrough(driver, "redo"), edits);
        QCOMPARE(storedWork(path), workAtEnd);
    }
};

const bool randomUseRegistered = registerTest<RandomUseTest>("random_use");

} // namespace beliefnet::test

#include "tst_random_use.moc"
