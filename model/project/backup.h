// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/latest_job.h"
#include "model/project/project.h"

#include <QTimer>

/// A project's backup is a checked copy of it, beside it.
namespace beliefnet {

QString backupOf(const QString& projectPath);

/// Unless it is up to date. The caller has the project open for editing. A failure leaves the earlier backup.
Result<> updateBackup(const QString& projectPath, const std::function<bool()>& isCancelled = {});

/// When the last edit in the backup was made. It fails unless the backup opens and the project needs it: a sound
/// project does not, nor one from a newer version.
Result<QDateTime> restorableBackup(const QString& projectPath);

/// Puts a restorable backup in the project's place. Returns the name under which the damaged file is kept, if there was
/// one.
Result<QString> restoreBackup(const QString& projectPath);

/// Updates an editable project's backup in the background, and once more as it closes.
class RollingBackup : public QObject
{
    Q_OBJECT

public:
    /// `delay` runs from the start, and from the first edit that the backup lacks.
    explicit RollingBackup(const Project& project, std::chrono::milliseconds delay = std::chrono::seconds(60));
    ~RollingBackup() override;

signals:
    /// Not repeated while it goes on failing.
    void failed(const QString& message);

private:
    void schedule();
    void start();

    const Project& m_project;
    QTimer m_delay;
    bool m_isFailing = false;
    std::optional<LatestJob> m_job{std::in_place};
};

} // namespace beliefnet
