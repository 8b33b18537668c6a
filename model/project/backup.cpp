// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/backup.h"

#include "model/formats/files.h"
#include "model/project/edit_lock.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

Result<> copyProjectFile(const QString& from, const QString& to, const std::function<bool()>& isCancelled = {})
{
    return Store::open(from, Access::Read).and_then([&](const auto& store) { return store->copyTo(to, isCancelled); });
}

/// With its journal, if it has one.
bool renameProjectFile(const QString& from, const QString& to)
{
    if (!QFile::rename(from, to))
        return false;
    QFile::rename(Store::journalOf(from), Store::journalOf(to));
    return true;
}

} // namespace

QString backupOf(const QString& projectPath)
{
    return projectPath + ".backup";
}

Result<> updateBackup(const QString& projectPath, const std::function<bool()>& isCancelled)
{
    const QFileInfo backup(backupOf(projectPath));
    if (backup.exists() && backup.lastModified() > QFileInfo(projectPath).lastModified())
        return {};
    return copyProjectFile(projectPath, backup.filePath(), isCancelled).map_error([](const QString& cause) {
        return QObject::tr("the backup was not updated: %1").arg(cause);
    });
}

Result<QDateTime> restorableBackup(const QString& projectPath)
{
    if (!QFileInfo::exists(backupOf(projectPath)))
        return fileFailure(projectPath, QObject::tr("there is no backup beside it"));
    if (Store::isFromNewerVersion(projectPath))
        return fileFailure(projectPath, QObject::tr("a newer BeliefNet made this project, so it is left as it is"));
    if (Project::open(projectPath, Access::Read))
        return fileFailure(projectPath, QObject::tr("the project is not damaged, so it is left as it is"));
    return Project::open(backupOf(projectPath), Access::Read).map([](const auto& backup) {
        return backup->history().last().time;
    });
}

Result<QString> restoreBackup(const QString& projectPath)
{
    if (const auto backup = restorableBackup(projectPath); !backup)
        return failure(backup.error());
    if (!QFileInfo::exists(projectPath))
        return copyProjectFile(backupOf(projectPath), projectPath).map([] { return QString(); });

    const auto lock = EditLock::take(projectPath);
    if (!lock)
        return failure(lock.error());
    QString keptPath = projectPath + ".damaged";
    for (int number = 2; QFileInfo::exists(keptPath); ++number)
        keptPath = projectPath + ".damaged-" + QString::number(number);
    if (!renameProjectFile(projectPath, keptPath))
        return fileFailure(projectPath, QObject::tr("the damaged file cannot be set aside"));
    const auto copied = copyProjectFile(backupOf(projectPath), projectPath);
    if (!copied)
        renameProjectFile(keptPath, projectPath);
    return copied.map([&] { return keptPath; });
}

RollingBackup::RollingBackup(const Project& project, std::chrono::milliseconds delay) : m_project(project)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    connect(&m_delay, &QTimer::timeout, this, &RollingBackup::start);
    connect(&project, &Project::changed, this, &RollingBackup::schedule);
    connect(&project, &Project::savingChanged, this, &RollingBackup::schedule);
    schedule();
}

RollingBackup::~RollingBackup()
{
    m_job.reset();
    if (m_project.isEditable() && m_project.saveProblem().isEmpty())
        std::ignore = updateBackup(m_project.path()); // The project itself is saved, and nobody is left to tell.
}

void RollingBackup::schedule()
{
    if (m_project.isEditable() && !m_delay.isActive())
        m_delay.start();
}

void RollingBackup::start()
{
    // Edits that wait have first claim on what room there is.
    if (!m_project.saveProblem().isEmpty())
        return;
    m_job->start([this, path = m_project.path()](const LatestJob::Handle& job) {
        job.report([this, updated = updateBackup(path, [&] { return job.isCancelled(); })] {
            if (!std::exchange(m_isFailing, !updated) && !updated)
                emit failed(updated.error());
        });
    });
}

} // namespace beliefnet
