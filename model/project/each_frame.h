// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

#include <QtConcurrentMap>

namespace beliefnet {

/// Not the global pool: Qt paints and converts large images on that one, and the window would wait behind our frames.
inline QThreadPool& framePool()
{
    static QThreadPool pool;
    return pool;
}

/// Runs `work(index)` for the frames on all cores, and `take(index, result)` on this thread, in order. Only a batch of
/// results is held at a time. It stops, and returns false, as soon as `take` does.
template <typename Work, typename Take>
bool forEachFrame(const std::vector<FrameIndex>& indices, const Work& work, const Take& take,
                  QThreadPool& pool = framePool())
{
    constexpr std::size_t batchSize = 48;
    struct Item {
        FrameIndex index{};
        std::optional<std::invoke_result_t<Work, FrameIndex>> result;
    };
    for (std::size_t first = 0; first < indices.size(); first += batchSize) {
        std::vector<Item> batch;
        for (std::size_t position = first; position < std::min(first + batchSize, indices.size()); ++position)
            batch.push_back({indices[position], std::nullopt});
        QtConcurrent::blockingMap(&pool, batch, [&](Item& item) { item.result.emplace(work(item.index)); });
        for (Item& item : batch) {
            if (item.result && !take(item.index, std::move(*item.result)))
                return false;
        }
    }
    return true;
}

} // namespace beliefnet
