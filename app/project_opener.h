// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset_options.h"
#include "model/project/latest_job.h"
#include "model/project/project.h"

class QWidget;

namespace beliefnet {

class NoticeBar;

struct OpenedProject {
    std::unique_ptr<Project> project;
    /// Empty if it is editable.
    QString whyNotEditable;
};

/// Gets from what the user names to an open project, asking in `window` and reporting in `notices` on the way.
class ProjectOpener
{
public:
    /// `found` is given the path of a project file that is to be shown.
    ProjectOpener(QWidget& window, NoticeBar& notices, std::function<void(const QString&)> found);

    /// A project file, or a data set's folder, whose project is made if it has none yet, after a preview if need be.
    void find(const QString& path);
    /// For editing if it can be, else for reading. Empty if neither; a damaged project's backup is then offered.
    std::optional<OpenedProject> open(const QString& path);

private:
    void findWith(const QString& path, const DatasetOptions& options);

    QWidget& m_window;
    NoticeBar& m_notices;
    std::function<void(const QString&)> m_found;
    LatestJob m_creation;
};

} // namespace beliefnet
