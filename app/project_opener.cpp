// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/project_opener.h"

#include "model/formats/dataset_readers.h"
#include "model/project/set_up.h"
#include "views/common/notice_bar.h"
#include "views/opening/dataset_dialog.h"
#include "views/recovery/recovery_dialogs.h"

#include <QDir>

namespace beliefnet {

ProjectOpener::ProjectOpener(QWidget& window, NoticeBar& notices, std::function<void(const QString&)> found)
    : m_window(window), m_notices(notices), m_found(std::move(found))
{
}

void ProjectOpener::find(const QString& path)
{
    m_notices.hide();
    if (!QFileInfo(path).isDir() || !needsPreview(path)) {
        findWith(path, {});
        return;
    }
    m_notices.showNotice(QObject::tr("Looking at %1…").arg(QDir(path).dirName()), Severity::Information);
    m_creation.start([this, path](const LatestJob::Handle& job) {
        job.report([this, path, dataset = readDataset(path)] {
            m_notices.hide();
            if (dataset)
                openDatasetDialog(m_window, *dataset, {}, standardOntology(), Opening::First,
                                  std::bind_front(&ProjectOpener::findWith, this, path));
            else
                m_notices.showNotice(dataset.error(), Severity::Problem);
        });
    });
}

void ProjectOpener::findWith(const QString& path, const DatasetOptions& options)
{
    m_creation.start([this, path, options](const LatestJob::Handle& job) {
        const Result<QString> project = QFileInfo(path).isDir() ? defaultProjectFor(path, options) : path;
        job.report([this, project] {
            if (project)
                m_found(*project);
            else
                m_notices.showNotice(project.error(), Severity::Problem);
        });
    });
}

std::optional<OpenedProject> ProjectOpener::open(const QString& path)
{
    auto editable = Project::open(path, Access::Edit);
    if (editable)
        return OpenedProject{std::move(*editable), {}};
    auto readable = Project::open(path, Access::Read);
    if (readable)
        return OpenedProject{std::move(*readable), editable.error()};
    const auto showRestored = [this, path](const Result<QString>& restored) {
        if (restored)
            m_found(path);
        m_notices.showNotice(restored ? *restored : restored.error(),
                             restored ? Severity::Information : Severity::Problem);
    };
    if (!offerBackup(m_window, path, readable.error(), showRestored))
        m_notices.showNotice(readable.error(), Severity::Problem);
    return std::nullopt;
}

} // namespace beliefnet
