// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/label_desk.h"

namespace beliefnet {

bool submitForSelectedRegions(Workbench& bench, const RegionsEditor& makeEdit)
{
    const std::vector<RegionId> regions = bench.focus().editableRegions();
    return !regions.empty() && bench.submit(makeEdit(bench.snapshot(), *bench.focus().frame(), regions));
}

LabelDesk::LabelDesk(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench)
{
    m_stockTimer.setSingleShot(true);
    m_stockTimer.setInterval(250);
    connect(&m_stockTimer, &QTimer::timeout, this, &LabelDesk::takeStock);
    const auto takeStockSoon = [this] {
        if (m_isActive && !m_stockTimer.isActive())
            m_stockTimer.start();
    };
    connect(&bench.survey(), &Survey::summarised, this, takeStockSoon);
    connect(&bench.survey(), &Survey::finished, this, takeStockSoon);
    connect(&bench.focus(), &Focus::indexChanged, this, takeStockSoon);
}

void LabelDesk::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        applySwitches();
}

void LabelDesk::setBlind(bool isBlind)
{
    m_wantsBlindness = isBlind;
    m_items.clear();
    applySwitches();
}

void LabelDesk::setCarrying(bool isCarrying)
{
    m_wantsCarrying = isCarrying;
    applySwitches();
}

void LabelDesk::applySwitches()
{
    m_bench.focus().setLabelling(isBlind(), m_isActive && m_wantsCarrying);
    emit switched();
    if (m_isActive)
        takeStock();
}

Stock LabelDesk::stock() const
{
    Stock stock;
    for (const FrameIndex index : m_bench.snapshot().dataset().frameIndices()) {
        if (const FrameSummary* summary = m_bench.survey().summary(index); summary && summary->stock)
            stock.push_back(summary->stock);
    }
    return stock;
}

bool LabelDesk::isQueueHidden() const
{
    return isBlind() && m_queue != Queue::Unrated && m_queue != Queue::Informative;
}

void LabelDesk::setQueue(Queue queue)
{
    m_queue = queue;
    m_items.clear();
    m_lastShownRow = -1;
    m_isStarting = queue != Queue::Unrated;
    m_isSorting = false;
    m_sorting.cancel();
    sortQueue();
    emit queueChosen();
}

void LabelDesk::takeStock()
{
    emit stockChanged();
    // A slow queue keeps its order while it is worked through.
    if (!isSlow(m_queue) || (m_items.empty() && !m_isSorting))
        sortQueue();
}

void LabelDesk::sortQueue()
{
    constexpr std::size_t unratedShown = 60;
    const auto take = [this](const Result<QueueItems>& items) {
        m_isSorting = false;
        m_bench.check(items.map([](const QueueItems&) {}));
        m_items = items.value_or(QueueItems());
        emit queueChanged();
        if (!m_bench.survey().isRunning() && std::exchange(m_isStarting, false) && m_isActive)
            showItem(0);
    };
    const QueueRequest request{m_queue, soleAuthor(), m_bench.focus().index(), unratedShown};
    if (isQueueHidden() || !isSlow(m_queue)) {
        m_sorting.cancel();
        take(isQueueHidden() ? QueueItems() : makeQueue(m_bench.snapshot(), stock(), request));
        return;
    }
    m_isSorting = true;
    m_sorting.start([take, request, snapshot = m_bench.snapshot(), taken = stock()](const LatestJob::Handle& job) {
        job.report(
            [take, items = makeQueue(snapshot, taken, request, [&] { return job.isCancelled(); })] { take(items); });
    });
    emit queueChanged();
}

bool LabelDesk::isOn(const QueueItem& item, const std::vector<RegionId>& regions) const
{
    const AssessedFrame* frame = m_bench.focus().frame();
    return frame && item.frame == m_bench.snapshot().dataset().frame(frame->index).name &&
           std::ranges::find(regions, frame->segmentation().regionAt(item.region.anchor)) != regions.end();
}

int LabelDesk::currentRow() const
{
    if (m_queue == Queue::Displaced)
        return std::min(m_lastShownRow, static_cast<int>(m_items.size()) - 1);
    const std::vector<RegionId> selected = m_bench.focus().editableRegions();
    const auto item = std::ranges::find_if(m_items, [&](const QueueItem& each) { return isOn(each, selected); });
    return item == m_items.end() ? -1 : static_cast<int>(item - m_items.begin());
}

void LabelDesk::showItem(int row)
{
    if (row < 0 || row >= std::ssize(m_items))
        return;
    m_lastShownRow = row;
    const QueueItem item = m_items[indexOf(row)];
    if (const auto index = m_bench.snapshot().dataset().findFrame(item.frame))
        m_bench.focus().show(*index, item.region.anchor);
    emit queueChanged();
}

void LabelDesk::answer(const RegionsEditor& makeEdit)
{
    const std::vector<RegionId> regions = m_bench.focus().editableRegions();
    if (!submitForSelectedRegions(m_bench, makeEdit))
        return;
    m_bench.focus().keep({});
    if (m_isActive)
        moveOn(regions);
}

void LabelDesk::moveOn(const std::vector<RegionId>& answered)
{
    if (m_queue == Queue::Unrated) {
        moveToNextUnrated(answered);
        return;
    }
    int row = currentRow();
    if (answered.empty()) {
        ++row;
    } else if (row < 0 || m_queue == Queue::Displaced) {
        // The user has stepped aside from the queue, and stays there.
        return;
    } else {
        std::erase_if(m_items, [&](const QueueItem& item) { return isOn(item, answered); });
    }
    if (!m_items.empty()) {
        showItem(row % static_cast<int>(m_items.size()));
        return;
    }
    m_isStarting = m_queue == Queue::Informative;
    emit queueChanged();
    if (!m_isStarting)
        emit m_bench.noticed(tr("That is the end of this queue."), Severity::Information);
}

void LabelDesk::moveToNextUnrated(const std::vector<RegionId>& answered)
{
    Focus& focus = m_bench.focus();
    if (!focus.frame() || focus.frame()->index != focus.index()) {
        moveToNextUnratedFrame();
        return;
    }
    // The frame does not show the answer yet. After several at once, some between them may still wait.
    auto next = focus.frame()->nextUnlabelled(answered.size() > 1 ? std::nullopt : focus.selection());
    while (next && std::ranges::find(answered, *next) != answered.end())
        next = focus.frame()->nextUnlabelled(next);
    if (next)
        focus.select(next);
    else
        moveToNextUnratedFrame();
}

void LabelDesk::moveToNextUnratedFrame()
{
    const Dataset& dataset = m_bench.snapshot().dataset();
    const QString author = soleAuthor();
    for (std::size_t step = 1; step < dataset.frameCount(); ++step) {
        const auto index = static_cast<FrameIndex>((indexOf(m_bench.focus().index()) + step) % dataset.frameCount());
        const FrameSummary* summary = m_bench.survey().summary(index);
        if ((summary && !summary->stock) || m_bench.contents().doneFrames.contains(dataset.frame(index).name))
            continue;
        const auto isWaiting = [&](const RegionStock& region) { return region.isWaiting(author); };
        if (!summary || std::ranges::any_of(summary->stock->regions, isWaiting)) {
            m_bench.focus().showFirstUnanswered(index);
            return;
        }
    }
    emit m_bench.noticed(tr("No other frame has a region without an answer."), Severity::Information);
}

void LabelDesk::toggleDone()
{
    const AssessedFrame* frame = m_bench.focus().frame();
    if (!frame || frame->index != m_bench.focus().index())
        return;
    const bool wasDone = m_bench.contents().doneFrames.contains(m_bench.snapshot().dataset().frame(frame->index).name);
    if (m_bench.submit(markDone(m_bench.snapshot(), frame->index, !wasDone)) && !wasDone)
        moveToNextUnratedFrame();
}

} // namespace beliefnet
