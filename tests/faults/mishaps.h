// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/project.h"

#include <QProcess>

#include <sys/resource.h>

/// What can go wrong around a project, brought about within the test's own process and folders.
namespace beliefnet::test {

/// While it lives, this process can make no file longer than that.
class FullDisk
{
public:
    explicit FullDisk(qint64 bytes = 0);
    ~FullDisk();

private:
    rlimit m_before{};
};

/// While it lives, nothing can be made in the folder. Root is not held by that, so it runs as nobody meanwhile.
class ReadOnlyFolder
{
public:
    explicit ReadOnlyFolder(QString folder);
    ~ReadOnlyFolder();

private:
    QString m_folder;
    bool m_wasRoot;
};

/// What the file holds of the user's work, a sorted line for each record. Models follow the work, and a class stays
/// once it is made, so both are left out.
QStringList storedWork(const QString& projectPath);

struct ProgramOutcome {
    bool hasSucceeded = false;
    /// Standard output and error.
    QString text;
};

/// Runs the real program, which must end by itself. `prepare` runs in its process, before it starts.
ProgramOutcome runProgram(const QStringList& arguments, const std::function<void()>& prepare = {});

} // namespace beliefnet::test
