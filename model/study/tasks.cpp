// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/tasks.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace beliefnet::study {

tl::expected<void, Failure> runTasks(std::size_t count, const std::function<void(std::size_t)>& task, unsigned threads,
                                     const Watcher& watcher)
{
    std::atomic_size_t next = 0;
    std::mutex mutex;
    std::size_t done = 0;
    tl::expected<void, Failure> result;
    const auto isCancelled = [&] { return watcher.isCancelled && watcher.isCancelled(); };
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < count && !isCancelled(); index = next++) {
                task(index);
                const std::scoped_lock lock(mutex);
                if (watcher.progressed)
                    watcher.progressed(++done, count);
            }
        } catch (const std::exception& error) {
            next = count;
            const std::scoped_lock lock(mutex);
            result = tl::make_unexpected(Failure{Failure::Cause::Library, error.what()});
        }
    };
    {
        std::vector<std::jthread> others;
        for (unsigned thread = 1; thread < (threads ? threads : std::thread::hardware_concurrency()); ++thread)
            others.emplace_back(work);
        work();
    }
    if (isCancelled())
        return tl::make_unexpected(Failure{Failure::Cause::Cancelled});
    return result;
}

} // namespace beliefnet::study
