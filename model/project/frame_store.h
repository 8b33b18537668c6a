// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/labelled_frame.h"

#include <QCache>
#include <QImage>
#include <QMutex>

namespace beliefnet {

/// A data set's frames, decoded on demand and cached within a memory limit. It notices changed files, and any thread
/// may call it.
class FrameStore
{
public:
    struct Loaded {
        std::shared_ptr<const LabelledFrame> frame;
        /// What is odd about the frame's files, though they can be used.
        QString warning;
        /// Null unless this call had to decode it.
        QImage picture;
    };

    explicit FrameStore(Dataset dataset);

    const Dataset& dataset() const { return m_dataset; }

    /// For the same data set with more frames. The two share one cache.
    std::shared_ptr<FrameStore> withDataset(Dataset dataset) const;

    Result<Loaded> load(FrameIndex index, const Contents& contents);

private:
    struct Entry {
        /// The files' sizes and times.
        QList<qint64> stamp;
        FrameInputs inputs;
        /// Null if the files cannot be used; the warning then says why.
        std::shared_ptr<const LabelledFrame> frame;
        QString warning;
    };

    Result<Loaded> remember(const QString& name, const Entry& entry, const QImage& picture = {});

    struct Cache {
        QMutex mutex;
        /// By frame name.
        QCache<QString, Entry> entries;
    };

    Dataset m_dataset;
    std::shared_ptr<Cache> m_cache;
};

} // namespace beliefnet
