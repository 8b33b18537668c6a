// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/project/backup.h"
#include "model/project/relocation.h"

namespace beliefnet {
namespace {

Result<> pointToDataset(Project& project, const Invocation& invocation)
{
    return commitEdit(project, relocateDataset(project.path(), project.contents(), invocation.arguments[1]))
        .map([&](int) { tell(QObject::tr("The project now reads its frames from %1.").arg(project.dataset().root)); });
}

Result<> restoreFromBackup(const Invocation& invocation)
{
    return restoreBackup(invocation.arguments[0]).map([&](const QString& keptPath) {
        tell(QObject::tr("Restored %1 from its backup.").arg(invocation.arguments[0]));
        if (!keptPath.isEmpty())
            tell(QObject::tr("The damaged file is kept as %1.").arg(keptPath));
    });
}

} // namespace

QList<Command> recoveryCommands()
{
    return {
        {"relocate",
         {"PROJECT", "DATASET"},
         QObject::tr("Point the project to its data set, which has moved."),
         {},
         onProject(Access::Edit, Needs::Records, pointToDataset)},
        {"restore",
         {"PROJECT"},
         QObject::tr("Put the backup in the place of a damaged project, which is kept beside it."),
         {},
         restoreFromBackup},
    };
}

} // namespace beliefnet
