// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_queues.h"

#include "model/project/each_frame.h"
#include "model/project/findings.h"
#include "model/study/label_order.h"

#include <numeric>

namespace beliefnet {
namespace {

const QString& frameNameOf(const Snapshot& snapshot, const FrameStock& frame)
{
    return snapshot.dataset().frame(frame.frame).name;
}

template <typename Wanted>
QueueItems sift(const Snapshot& snapshot, const Stock& stock, const Wanted& isWanted)
{
    QueueItems items;
    for (const auto& frame : stock) {
        for (const RegionStock& region : frame->regions) {
            if (isWanted(region))
                items.push_back({frameNameOf(snapshot, *frame), region});
        }
    }
    return items;
}

Stock::const_iterator firstFrom(const Stock& stock, FrameIndex index)
{
    return std::ranges::lower_bound(stock, index, {}, [](const auto& frame) { return frame->frame; });
}

QueueItems unratedItems(const Snapshot& snapshot, const Stock& stock, const QueueRequest& request)
{
    QueueItems items;
    const auto first = indexOf(firstFrom(stock, request.start) - stock.begin());
    for (std::size_t step = 0; step < stock.size() && items.size() < request.limit; ++step) {
        const FrameStock& frame = *stock[(first + step) % stock.size()];
        for (const RegionStock& region : frame.regions) {
            if (region.isWaiting(request.author) &&
                !snapshot.contents.doneFrames.contains(frameNameOf(snapshot, frame)))
                items.push_back({frameNameOf(snapshot, frame), region});
        }
    }
    return items;
}

QueueItems displacedItems(const Snapshot& snapshot, const Stock& stock)
{
    QList<Label> labels;
    for (const auto& frame : stock)
        labels += frame->displaced;
    for (const auto& [name, ofFrame] : snapshot.contents.labels.asKeyValueRange()) {
        if (const auto index = snapshot.dataset().findFrame(name);
            !index || snapshot.dataset().frame(*index).name != name)
            labels += ofFrame;
    }
    QueueItems items;
    for (const Label& label : std::as_const(labels))
        items.push_back({label.frame, {.anchor = label.pixel, .level = label.level, .labels = {label}}});
    return items;
}

/// A seeded draw of the regions, with their contexts.
struct Pool {
    std::vector<Context> contexts;
    QueueItems items;

    std::vector<const Context*> pointers() const
    {
        std::vector<const Context*> result;
        for (const Context& context : contexts)
            result.push_back(&context);
        return result;
    }
};

template <typename Wanted>
Pool drawPool(const Snapshot& snapshot, const Stock& stock, const CancelCheck& isCancelled, const Wanted& isWanted)
{
    constexpr std::size_t mostRegions = 1500;
    std::vector<std::pair<const FrameStock*, const RegionStock*>> wanted;
    for (const auto& frame : stock) {
        for (const RegionStock& region : frame->regions) {
            if (!snapshot.contents.ontology().hazardFloor(region.classId) && isWanted(*frame, region))
                wanted.emplace_back(frame.get(), &region);
        }
    }
    study::Indices all(wanted.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    std::map<FrameIndex, std::vector<const RegionStock*>> drawn;
    std::vector<FrameIndex> indices;
    for (const std::size_t position : study::draw(all, mostRegions, snapshot.contents.settings.training.seed))
        drawn[wanted[position].first->frame].push_back(wanted[position].second);
    for (const auto& [index, regions] : drawn)
        indices.push_back(index);

    Pool pool;
    const auto load = [&](FrameIndex index) { return digestOf(snapshot, index).value_or(FrameDigest()); };
    forEachFrame(indices, load, [&](FrameIndex index, const FrameDigest& frame) {
        for (const RegionStock* region : drawn[index]) {
            const auto digest = std::ranges::find(frame.regions, region->anchor,
                                                  [](const RegionDigest& each) { return each.facts.anchor; });
            if (digest != frame.regions.end()) {
                pool.contexts.push_back(digest->context);
                pool.items.push_back({snapshot.dataset().frame(index).name, *region});
            }
        }
        return !(isCancelled && isCancelled());
    });
    return pool;
}

QueueItems informativeItems(const Snapshot& snapshot, const Stock& stock, const CancelCheck& isCancelled)
{
    constexpr std::size_t batch = 100;
    const Pool waiting =
        drawPool(snapshot, stock, isCancelled, [&](const FrameStock& frame, const RegionStock& region) {
            return region.isWaiting() && !snapshot.contents.doneFrames.contains(frameNameOf(snapshot, frame));
        });
    const Pool labelled = drawPool(snapshot, stock, isCancelled, [](const FrameStock&, const RegionStock& region) {
        return region.isRateable && region.level;
    });
    QueueItems items;
    if (isCancelled && isCancelled())
        return items;
    for (const std::size_t index :
         study::mostInformative(waiting.pointers(), labelled.pointers(), snapshot.contents.ontology(), batch))
        items.push_back(waiting.items[index]);
    return items;
}

Result<QueueItems> suspectItems(const Snapshot& snapshot, const Stock& stock, const CancelCheck& isCancelled)
{
    constexpr double smallestGap = 1.5;
    const auto set = gatherTrainingSet(snapshot, isCancelled);
    if (!set)
        return failure(set.error());
    const auto observer = [&](const TrainingStep&) {
        return isCancelled && isCancelled() ? Proceed::Cancel : Proceed::Continue;
    };
    QueueItems items;
    for (const study::Suspect& suspect : study::rankSuspects(examplesOf(snapshot, *set), *snapshot.contents.knowledge,
                                                             snapshot.contents.settings.training, observer)) {
        const TrainingSet::Source& source = set->sources[suspect.example];
        const auto frame = firstFrom(stock, source.frame);
        if (suspect.gap < smallestGap || frame == stock.end() || (*frame)->frame != source.frame)
            continue;
        if (const auto region = std::ranges::find((*frame)->regions, source.anchor, &RegionStock::anchor);
            region != (*frame)->regions.end())
            items.push_back({frameNameOf(snapshot, **frame), *region, suspect.expected});
    }
    return items;
}

} // namespace

Result<QueueItems> makeQueue(const Snapshot& snapshot, const Stock& stock, const QueueRequest& request,
                             const CancelCheck& isCancelled)
{
    switch (request.queue) {
    case Queue::Unrated:
        return unratedItems(snapshot, stock, request);
    case Queue::Informative:
        return informativeItems(snapshot, stock, isCancelled);
    case Queue::ProbablyWrong:
        return suspectItems(snapshot, stock, isCancelled);
    case Queue::Remarked:
        return sift(snapshot, stock, [](const RegionStock& region) { return region.remark.has_value(); });
    case Queue::Displaced:
        return displacedItems(snapshot, stock);
    case Queue::Disputed:
        break;
    }
    QueueItems items = sift(snapshot, stock, [](const RegionStock& region) { return region.isDisputed; });
    std::ranges::stable_sort(items, std::greater{},
                             [](const QueueItem& item) { return disagreementOf(item.region.labels); });
    return items;
}

} // namespace beliefnet
