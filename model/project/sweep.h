// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/each_frame.h"
#include "model/project/latest_job.h"
#include "model/project/project.h"

#include <QElapsedTimer>

namespace beliefnet {

/// Lowers this thread's priority for good, so that the window's work goes first.
void yieldToWindow();
/// Its threads are for work that yields to the window.
QThreadPool& sweepPool();

/// One look at every frame in the background. An edit ends it and starts another, so it begins where the last edit was.
/// It stands aside for a model that is being trained, since that would make its work useless.
class Sweep
{
public:
    explicit Sweep(const Project& project);

    /// Calls `look(index)` on other threads, and `deliver` on this one with a list of frames and what was found, about
    /// ten times a second. False if the job is cancelled first.
    template <typename Look, typename Deliver>
    bool run(const LatestJob::Handle& job, const Look& look, const Deliver& deliver) const
    {
        using Found = std::invoke_result_t<Look, FrameIndex>;
        std::vector<std::pair<FrameIndex, Found>> batch;
        QElapsedTimer sinceDelivery;
        sinceDelivery.start();
        const auto work = [&](FrameIndex index) {
            yieldToWindow();
            return job.isCancelled() ? std::nullopt : std::optional<Found>(std::in_place, look(index));
        };
        const auto take = [&](FrameIndex index, std::optional<Found> found) {
            if (found)
                batch.emplace_back(index, std::move(*found));
            if (found && sinceDelivery.hasExpired(deliveryInterval.count())) {
                deliver(std::exchange(batch, {}));
                sinceDelivery.start();
            }
            return found.has_value();
        };
        const auto cover = [&](const std::vector<FrameIndex>& indices) {
            const bool isCovered = forEachFrame(indices, work, take, sweepPool());
            if (isCovered && !batch.empty())
                deliver(std::exchange(batch, {}));
            return isCovered;
        };
        yieldToWindow();
        return cover(frames(0, nearCount)) && job.pause(m_waitForModel) && cover(frames(nearCount, m_frameCount));
    }

private:
    static constexpr std::size_t nearCount = 4;
    static constexpr std::chrono::milliseconds deliveryInterval{100};

    /// Counted from the first, round the end of the data set.
    std::vector<FrameIndex> frames(std::size_t begin, std::size_t end) const;

    std::size_t m_frameCount;
    std::size_t m_first = 0;
    std::chrono::milliseconds m_waitForModel{};
};

} // namespace beliefnet
