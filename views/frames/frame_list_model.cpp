// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/frames/frame_list_model.h"

#include "model/formats/frame_reader.h"
#include "model/project/history_wording.h"
#include "views/common/controls.h"

namespace beliefnet {

FrameListModel::FrameListModel(Workbench& bench, QSize thumbnailSize, QObject* parent)
    : QAbstractListModel(parent), m_bench(bench), m_thumbnailSize(thumbnailSize),
      m_rowCount(static_cast<int>(bench.project().dataset().frameCount()))
{
    connect(&bench.project(), &Project::framesAdded, this, [this] {
        const auto count = static_cast<int>(m_bench.project().dataset().frameCount());
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    });
    m_pool.setMaxThreadCount(1);
}

FrameListModel::~FrameListModel()
{
    m_pool.clear();
    m_pool.waitForDone();
}

int FrameListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

QVariant FrameListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto frame = static_cast<FrameIndex>(index.row());
    const QString& name = m_bench.snapshot().dataset().frame(frame).name;
    if (role == Qt::DisplayRole)
        return shortFrameName(name);
    if (role == Qt::ToolTipRole) {
        const FrameSummary* summary = m_bench.survey().summary(frame);
        return plainToolTip(summary ? (QStringList{name, summary->problem} + summary->warnings).join(u'\n').trimmed()
                                    : name);
    }
    if (role != Qt::DecorationRole)
        return {};
    if (const QPixmap* thumbnail = m_thumbnails.object(index.row()))
        return *thumbnail;
    const_cast<FrameListModel*>(this)->requestThumbnail(index.row());
    return {};
}

void FrameListModel::requestThumbnail(int row)
{
    if (m_requested.contains(row))
        return;
    m_requested.insert(row);
    const auto read = [this, row, path = m_bench.snapshot().dataset().frame(static_cast<FrameIndex>(row)).picture] {
        const QImage image = readPicture(path, m_thumbnailSize).value_or(QImage());
        QMetaObject::invokeMethod(this, [this, row, image] {
            m_requested.remove(row);
            m_thumbnails.insert(row, new QPixmap(QPixmap::fromImage(image)));
            emit dataChanged(index(row), index(row), {Qt::DecorationRole});
        });
    };
    // The latest request is for what is on screen now, so it goes first.
    m_pool.start(read, ++m_requestCount);
}

} // namespace beliefnet
