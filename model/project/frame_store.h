// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/frame_shelf.h"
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

    /// A sweep over the data set needs its frames in passing, and pushes no other out of the cache.
    enum class Need : std::uint8_t { Lasting, Passing };

    explicit FrameStore(Dataset dataset);

    const Dataset& dataset() const { return m_dataset; }
    FrameShelf& shelf() { return m_cache->shelf; }

    /// For the same data set with more frames. The two share one cache.
    std::shared_ptr<FrameStore> withDataset(Dataset dataset) const;

    FrameKeys keysOf(FrameIndex index, const Contents& contents) const;
    Result<Loaded> load(FrameIndex index, const Contents& contents, Need need = Need::Lasting);

private:
    struct Entry {
        FrameKeys keys;
        /// Null if the files cannot be used; the warning then says why.
        std::shared_ptr<const LabelledFrame> frame;
        QString warning;
    };

    Result<Loaded> remember(const QString& name, const Entry& entry, Need need, const QImage& picture = {});

    struct Cache {
        explicit Cache(const Dataset& dataset);

        Fingerprint datasetKey;
        FrameShelf shelf;
        QMutex mutex;
        /// By frame name.
        QCache<QString, Entry> entries;
    };

    Dataset m_dataset;
    std::shared_ptr<Cache> m_cache;
};

} // namespace beliefnet
