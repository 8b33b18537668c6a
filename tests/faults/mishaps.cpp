// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/faults/mishaps.h"

#include "tests/support/support.h"

#include <csignal>
#include <unistd.h>

namespace beliefnet::test {
namespace {

void mustSucceed(int status)
{
    if (status != 0)
        qFatal("%s", qPrintable(qt_error_string(errno)));
}

} // namespace

FullDisk::FullDisk(qint64 bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    mustSucceed(getrlimit(RLIMIT_FSIZE, &m_before));
    const rlimit limit{static_cast<rlim_t>(bytes), m_before.rlim_max};
    mustSucceed(setrlimit(RLIMIT_FSIZE, &limit));
}

FullDisk::~FullDisk()
{
    mustSucceed(setrlimit(RLIMIT_FSIZE, &m_before));
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : m_folder(std::move(folder)), m_wasRoot(getuid() == 0)
{
    constexpr uid_t nobody = 65534;
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                        QFile::ReadOther | QFile::ExeOther);
    if (m_wasRoot)
        mustSucceed(setresuid(nobody, nobody, 0));
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (m_wasRoot)
        mustSucceed(setresuid(0, 0, 0));
    QFile::setPermissions(m_folder, QFile::permissions(m_folder) | QFile::WriteOwner);
}

QStringList storedWork(const QString& projectPath)
{
    QStringList lines;
    must(must(Store::open(projectPath, Access::Read))->load([&](const QList<Change>& records) {
        for (const Change& record : records) {
            if (record.kind != RecordKind::Model && record.kind != RecordKind::Class)
                lines << QString::fromUtf8(recordKindNames.of(record.kind)) + u' ' + record.key + u' ' + record.after;
        }
    }));
    lines.sort();
    return lines;
}

ProgramOutcome runProgram(const QStringList& arguments, const std::function<void()>& prepare)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier(prepare);
    process.start(BELIEFNET_PROGRAM, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        qFatal("beliefnet %s crashed or hung", qPrintable(arguments.join(u' ').left(300)));
    return {process.exitCode() == 0, QString::fromUtf8(process.readAll())};
}

} // namespace beliefnet::test
