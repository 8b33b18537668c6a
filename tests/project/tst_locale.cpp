// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Runs the real program on a German desktop's settings.
class LocaleTest : public QObject
{
    Q_OBJECT

    /// What it writes to either stream.
    static QByteArray transcriptOf(const QString& program, const QStringList& arguments, const QString& locale,
                                   const DrawnDataset& scratch)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LOCPATH", scratch.path(""));
        for (const char* name : {"LANGUAGE", "LC_ALL"})
            environment.insert(name, locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            qFatal("%s crashed or hung", qPrintable(program));
        return process.readAllStandardOutput() + process.readAllStandardError();
    }

private slots:
    void commandsIgnoreTheLocale()
    {
        const QString german = "de_DE.UTF-8";
        const DrawnDataset set;
        set.openLabelledProject();
        QCOMPARE(QProcess::execute("localedef", {"--inputfile=de_DE", "--charmap=UTF-8", set.path(german)}), 0);
        QCOMPARE(transcriptOf("locale", {"decimal_point"}, german, set), ",\n");

        const QString project = set.path("project.beliefnet");
        transcriptOf(BELIEFNET_PROGRAM, {"train", project}, german, set);
        for (const auto& [arguments, part] : QList<std::pair<QStringList, QString>>{
                 {{"predict", project}, ",0."},
                 {{"explain", project, "--frame", "iid900001", "--at", "450,220"}, "Tall grass: usually 6"},
                 {{"route", project, "--frame", "iid900001"}, "reason"},
                 {{"rules", "add", project, "nonsense is 3"}, "there is no class"},
                 {{"labels", "import", project, project + "/labels.csv"}, "labels.csv"},
                 {{"--help"}, "Usage"}}) {
            const QByteArray transcript = transcriptOf(BELIEFNET_PROGRAM, arguments, german, set);
            VERIFY_CONTAINS(transcript, part);
            QCOMPARE(transcript, transcriptOf(BELIEFNET_PROGRAM, arguments, "C.UTF-8", set));
        }
    }
};

const bool localeRegistered = registerTest<LocaleTest>("locale");

} // namespace beliefnet::test

#include "tst_locale.moc"
