// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <tl/expected.hpp>

#include <functional>
#include <string>

namespace beliefnet::study {

/// Both may be empty, and are called on the working threads; `progressed` by one at a time.
struct Watcher {
    std::function<void(std::size_t done, std::size_t count)> progressed;
    std::function<bool()> isCancelled;
};

struct Failure {
    enum class Cause : std::uint8_t { TooFewLabels, Cancelled, Library };
    Cause cause{};
    /// A library's own message.
    std::string detail;
};

/// Calls `task` with each number below `count`, on that many threads; 0 means one for each core.
tl::expected<void, Failure> runTasks(std::size_t count, const std::function<void(std::size_t)>& task, unsigned threads,
                                     const Watcher& watcher);

} // namespace beliefnet::study
