// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/latest_job.h"
#include "model/project/project.h"

namespace beliefnet {

/// Adds the frames that another program writes into the data set's folder, each once its files are whole.
class LiveFolder : public QObject
{
    Q_OBJECT

public:
    explicit LiveFolder(Project& project) : m_project(project) {}

    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool isFollowing);

signals:
    void followingChanged();

private:
    Project& m_project;
    bool m_isFollowing = false;
    LatestJob m_job;
};

} // namespace beliefnet
