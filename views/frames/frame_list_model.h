// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/workbench.h"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>

namespace beliefnet {

/// A row for each frame: its short name, and a thumbnail that is read in the background once it is asked for.
class FrameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// `thumbnailSize` is in device pixels.
    FrameListModel(Workbench& bench, QSize thumbnailSize, QObject* parent);
    ~FrameListModel() override;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void requestThumbnail(int row);

    Workbench& m_bench;
    QSize m_thumbnailSize;
    int m_rowCount;
    QCache<int, QPixmap> m_thumbnails{300};
    QSet<int> m_requested;
    int m_requestCount = 0;
    QThreadPool m_pool;
};

} // namespace beliefnet
