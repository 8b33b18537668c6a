// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QFrame>

class QComboBox;
class QListView;

namespace beliefnet {

/// The frames as thumbnails, each with its headline level, and a field that finds one by name.
class FrameList : public QFrame
{
    Q_OBJECT

public:
    explicit FrameList(Workbench& bench);

    /// Then it shows each frame's route instead of its labels, and offers the queue.
    void setReviewing(bool isReviewing);
    bool showsOnlyAttention() const;
    /// If not empty, only that author's answers count, and no level is shown.
    void setSoleAuthor(const QString& author);

signals:
    /// The user has finished typing a name.
    void searchFinished();

private:
    void followFocus();
    void filter();

    Workbench& m_bench;
    QListView* m_view;
    QComboBox* m_queue;
    bool m_isReviewing = false;
    QString m_soleAuthor;
};

} // namespace beliefnet
