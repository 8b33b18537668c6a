// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/label_edits.h"
#include "model/project/label_queues.h"
#include "views/common/workbench.h"

namespace beliefnet {

using RegionsEditor = std::function<Result<Edit>(const Snapshot&, const AssessedFrame&, const Regions&)>;
/// Commits an edit of the selected regions. False if there are none, or the user has been told why not.
bool submitForSelectedRegions(Workbench& bench, const RegionsEditor& makeEdit);

/// The state of the Label workspace: the queue that is being worked through, and what is hidden or suggested.
class LabelDesk : public QObject
{
    Q_OBJECT

public:
    LabelDesk(Workbench& bench, QObject* parent);

    Workbench& bench() { return m_bench; }
    /// Only while it is does an answer move on, and do blindness and carrying apply.
    bool isActive() const { return m_isActive; }
    void setActive(bool isActive);
    bool isBlind() const { return m_isActive && m_wantsBlindness; }
    void setBlind(bool isBlind);
    void setCarrying(bool isCarrying);
    /// The current user while blind, since others' answers are then hidden; else empty.
    QString soleAuthor() const { return isBlind() ? currentUser() : QString(); }
    /// Of the frames that have been surveyed.
    Stock stock() const;

    Queue queue() const { return m_queue; }
    void setQueue(Queue queue);
    /// Whether the queue would give away what blindness hides, and so has no items.
    bool isQueueHidden() const;
    bool isSorting() const { return m_isSorting; }
    /// The unrated queue has only its next few.
    const QueueItems& items() const { return m_items; }
    /// The row of the item that is selected, or of the displaced label that was last shown; else -1.
    int currentRow() const;
    void showItem(int row);

    /// Commits an answer for the selected regions, and moves on.
    void answer(const RegionsEditor& makeEdit);
    /// To the queue's next region, in this frame or another.
    void skip() { moveOn({}); }
    /// Marks the frame as done and moves on, or reopens it.
    void toggleDone();

signals:
    /// It has become active, blind or carrying, or has stopped.
    void switched();
    void queueChosen();
    /// The stock, or whose answers count.
    void stockChanged();
    void queueChanged();

private:
    void applySwitches();
    void takeStock();
    void sortQueue();
    void moveOn(const std::vector<RegionId>& answered);
    void moveToNextUnrated(const std::vector<RegionId>& answered);
    void moveToNextUnratedFrame();
    bool isOn(const QueueItem& item, const std::vector<RegionId>& regions) const;

    Workbench& m_bench;
    bool m_isActive = false;
    bool m_wantsBlindness = false;
    bool m_wantsCarrying = false;
    Queue m_queue = Queue::Unrated;
    QueueItems m_items;
    int m_lastShownRow = -1;
    bool m_isSorting = false;
    /// The queue has been chosen or used up, and its first item is to be shown once there is one.
    bool m_isStarting = false;
    QTimer m_stockTimer;
    LatestJob m_sorting;
};

} // namespace beliefnet
