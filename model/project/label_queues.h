// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/label_stock.h"

/// The lists of regions that an annotator works through.
namespace beliefnet {

enum class Queue : std::uint8_t { Unrated, Informative, ProbablyWrong, Disputed, Remarked, Displaced };
inline constexpr Names<Queue, 6> queueNames{{"unrated", "informative", "wrong", "disputed", "remarked", "displaced"}};

struct QueueItem {
    QString frame;
    /// For a displaced label, only the pixel, the level and that label.
    RegionStock region;
    /// For a label that is probably wrong: the level of a model that has not seen it.
    std::optional<double> expected;
};
using QueueItems = std::vector<QueueItem>;

/// These two train or compare, and are for a background job; the others only sift the stock.
constexpr bool isSlow(Queue queue)
{
    return queue == Queue::Informative || queue == Queue::ProbablyWrong;
}

struct QueueRequest {
    Queue queue = Queue::Unrated;
    /// If given, a region is unrated until this author has answered.
    QString author;
    /// The unrated queue starts here, goes round, and stops once it has `limit` items.
    FrameIndex start{};
    std::size_t limit = std::numeric_limits<std::size_t>::max();
};

/// The most pressing first. Frames that are done have no unrated or informative regions.
Result<QueueItems> makeQueue(const Snapshot& snapshot, const Stock& stock, const QueueRequest& request,
                             const CancelCheck& isCancelled = {});

} // namespace beliefnet
