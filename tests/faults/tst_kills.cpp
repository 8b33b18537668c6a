// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/random.h"
#include "model/project/backup.h"
#include "tests/faults/mishaps.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class KillsTest : public QObject
{
    Q_OBJECT

    static constexpr int frameCount = 4;

    /// A command that makes one edit, and what it prints once that is saved.
    struct Job {
        QStringList arguments;
        QString acknowledgement;
        /// How many of the edit's parts a project has, and how many there are.
        std::function<int(const Project&)> partsIn;
        int partCount = 1;
    };

    static QString tableOf(const QString& header, const QString& rest)
    {
        QString text = header + u'\n';
        for (int frame = 1; frame <= frameCount; ++frame)
            text += QString("iid90000%1,%2\n").arg(frame).arg(rest);
        return text;
    }

    static Job jobNumber(int number, const DrawnDataset& set, const Project& before)
    {
        const QString& path = before.path();
        const QString mark = QString("run%1").arg(number);
        switch (number % 4) {
        case 0: {
            const QString rows = tableOf("frame,x,y,level,author", QString("256,220,%1,%2").arg(number % 7).arg(mark));
            const auto labelsIn = [mark](const Project& project) {
                int count = 0;
                for (const QList<Label>& labels : project.contents().labels)
                    count += static_cast<int>(std::ranges::count(labels, mark, &Label::author));
                return count;
            };
            return {{"labels", "import", path, set.write("rows.csv", rows.toUtf8())}, "Made", labelsIn, frameCount};
        }
        case 1: {
            const auto tagsIn = [mark](const Project& project) {
                return static_cast<int>(std::ranges::count_if(
                    project.contents().tags, [&](const FrameTags& tags) { return tags.value("run") == mark; }));
            };
            return {{"tags", "import", path, set.write("rows.csv", tableOf("frame,run", mark).toUtf8())},
                    "Changed",
                    tagsIn,
                    frameCount};
        }
        case 2: {
            const std::string text = "trail when run:" + mark.toStdString() + " is at least 2";
            return {
                {"rules", "add", path, QString::fromStdString(text)}, "id,kind,text", [text](const Project& project) {
                    return static_cast<int>(std::ranges::count(project.contents().rulesById(), text, &Rule::text));
                }};
        }
        default:
            return {{"train", path}, "Trained", [model = before.contents().modelNumber](const Project& project) {
                        return project.contents().modelNumber > model ? 1 : 0;
                    }};
        }
    }

    /// Most of a short command's life is loading libraries, so most kills count from when a write begins: that is, from
    /// when the journal or the draft of the backup appears. Returns false if it ended first.
    bool killAtRandom(QProcess& process, const QString& folder, const QStringList& signsOfWriting)
    {
        constexpr std::size_t writeMicroseconds = 3000;
        const bool waitsForWriting = m_random.below(3) > 0;
        const QString& sign = signsOfWriting[static_cast<qsizetype>(m_random.below(indexOf(signsOfWriting.size())))];
        const std::size_t delay = m_random.below(waitsForWriting ? writeMicroseconds : m_lifeMicroseconds);
        const auto signs = [&] { return QDir(folder).entryList({sign}, QDir::AllEntries | QDir::Hidden).size(); };
        const qsizetype signsBefore = signs();
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start();
        while (waitsForWriting && signs() <= signsBefore && process.state() != QProcess::NotRunning)
            process.waitForFinished(0);
        QThread::usleep(delay);
        process.kill();
        process.waitForFinished();
        return process.exitStatus() == QProcess::CrashExit;
    }

    Random m_random{6};
    std::size_t m_lifeMicroseconds = 0;

private slots:
    void initTestCase()
    {
        const DrawnDataset set(frameCount);
        const QString path = set.openLabelledProject()->path();
        QElapsedTimer life;
        life.start();
        QVERIFY(runProgram({"train", path}).hasSucceeded);
        m_lifeMicroseconds = static_cast<std::size_t>(life.nsecsElapsed() / 1000);
    }

    void aKilledCommandLeavesItsEditWholeOrAbsent()
    {
        const DrawnDataset set(frameCount);
        auto project = set.openLabelledProject();
        const QString path = project->path();
        int halfWritten = 0;
        for (int number = 0, kills = 0; kills < 180; ++number) {
            const Job job = jobNumber(number, set, *project);
            const QStringList workBefore = storedWork(path);
            const qsizetype editsBefore = project->history().size();
            project.reset();
            QProcess process;
            process.setProgram(BELIEFNET_PROGRAM);
            process.setArguments(job.arguments);
            const bool wasKilled = killAtRandom(process, set.path(""), {"*-journal", "*-journal", "*.part"});
            const QString said = QString::fromUtf8(process.readAll());
            QVERIFY2(wasKilled || (process.exitCode() == 0 && said.contains(job.acknowledgement)), qPrintable(said));
            kills += wasKilled ? 1 : 0;
            halfWritten += QFileInfo::exists(Store::journalOf(path)) ? 1 : 0;

            project = must(Project::open(path, Access::Edit));
            const bool isThere = project->history().size() > editsBefore;
            QVERIFY2(isThere || !said.contains(job.acknowledgement), qPrintable(said));
            QCOMPARE(project->history().size(), editsBefore + (isThere ? 1 : 0));
            QCOMPARE(job.partsIn(*project), isThere ? job.partCount : 0);
            const QStringList work = storedWork(path);
            if (!isThere)
                QCOMPARE(work, workBefore);
            for (const QString& line : workBefore)
                QVERIFY2(line.startsWith("tags ") || work.contains(line), qPrintable(line));
            if (QFileInfo::exists(backupOf(path)))
                QCOMPARE(errorOf(Project::open(backupOf(path), Access::Read)), "");
            // SQLite leaves a journal that it had not begun to rely on, and the next kill looks for a new one.
            QFile::remove(Store::journalOf(path));
        }
        qInfo("%d kills fell inside a transaction", halfWritten);
    }

    void aKilledImportLeavesAWholeProjectOrNone()
    {
        const DrawnDataset set(frameCount);
        const QString path = set.path("new.beliefnet");
        for (int kills = 0; kills < 20;) {
            QProcess process;
            process.setProgram(BELIEFNET_PROGRAM);
            process.setArguments({"import", set.folder(), path});
            const bool wasKilled = killAtRandom(process, set.path(""), {".beliefnet-*", "new.beliefnet"});
            QVERIFY2(wasKilled || process.exitCode() == 0, process.readAll());
            kills += wasKilled ? 1 : 0;
            if (!process.readAll().contains("Made") && !QFileInfo::exists(path))
                continue;
            QCOMPARE(must(Project::open(path, Access::Edit))->dataset().frameCount(), std::size_t{frameCount});
            QVERIFY(QFile::remove(path));
        }
    }

    void aKilledWindowKeepsEveryLabelThatItShowedAndNoLock()
    {
        const DrawnDataset set(frameCount);
        const QString path = set.openLabelledProject()->path();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PROJECT_TO_LABEL", path);
        environment.insert("TMPDIR", set.path(""));
        for (int kills = 0; kills < 10; ++kills) {
            QProcess window;
            window.setProcessEnvironment(environment);
            window.start(QCoreApplication::applicationFilePath(), {"labeller"});
            QString said;
            while (!said.contains("saved ") && window.waitForReadyRead(60'000))
                said += QString::fromUtf8(window.readAll());
            VERIFY_CONTAINS(said, "saved ");
            VERIFY_CONTAINS(errorOf(Project::open(path, Access::Edit)), "another BeliefNet process");
            QCOMPARE(errorOf(Project::open(path, Access::Read)), "");
            QThread::usleep(m_random.below(200'000));
            window.kill();
            QVERIFY(window.waitForFinished() && window.exitStatus() == QProcess::CrashExit);
            said += QString::fromUtf8(window.readAll());

            const auto project = must(Project::open(path, Access::Edit));
            for (const auto& saved : QRegularExpression(R"(saved (\d+) (.*)\n)").globalMatch(said)) {
                const HistoryEntry* entry = project->historyEntry(EditId{saved.captured(1).toLongLong()});
                QVERIFY2(entry && entry->summary.detail == saved.captured(2), qPrintable(saved.captured()));
            }
            const AssessedFrame frame = must(assessFrame(project->snapshot(), FrameIndex{}));
            QCOMPARE(frame.level(*frame.segmentation().regionAt(DrawnDataset::trail)),
                     Level(project->nextUndo()->summary.detail.right(1).toInt()));
        }
    }
};

const bool killsRegistered = registerTest<KillsTest>("kills");

} // namespace beliefnet::test

#include "tst_kills.moc"
