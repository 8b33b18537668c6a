// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

namespace beliefnet {

class EntryList;

/// What the window shows while no project is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage(QAction* openSample, QAction* openDataset, QAction* openProject, QAction* tour);

    /// Newest first.
    void setRecentProjects(const QStringList& paths);

signals:
    void projectChosen(const QString& path);

private:
    EntryList* m_recent;
    QStringList m_paths;
};

} // namespace beliefnet
