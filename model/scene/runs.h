// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace beliefnet {

/// The pixels of one row from `begin` up to, but not including, `end`.
struct Run {
    int begin = 0;
    int end = 0;
    /// What the pixels belong to: a patch or a region.
    std::uint32_t owner = 0;

    int length() const { return end - begin; }
};

/// A picture divided into runs. Each row is covered whole, from left to right.
struct RunImage {
    int width = 0;
    std::vector<Run> runs;
    /// Where each row starts in `runs`, and lastly where they end.
    std::vector<std::size_t> rowStarts{0};

    int height() const { return static_cast<int>(rowStarts.size()) - 1; }

    std::span<const Run> row(int y) const
    {
        const auto index = static_cast<std::size_t>(y);
        return std::span(runs).subspan(rowStarts[index], rowStarts[index + 1] - rowStarts[index]);
    }

    std::uint32_t ownerAt(int x, int y) const { return std::ranges::upper_bound(row(y), x, {}, &Run::end)->owner; }

    /// Calls `visit(one's owner, other's owner, begin, end)` for each stretch of two rows of the same width.
    template <typename Visit>
    static void forEachOverlap(std::span<const Run> one, std::span<const Run> other, const Visit& visit)
    {
        const Run* first = one.data();
        const Run* second = other.data();
        for (int begin = 0; begin < one.back().end;) {
            const int end = std::min(first->end, second->end);
            visit(first->owner, second->owner, begin, end);
            first += first->end == end ? 1 : 0;
            second += second->end == end ? 1 : 0;
            begin = end;
        }
    }

    /// Calls `visit(upper owner, lower owner, begin, end)` for each stretch where row `y - 1` and row `y` differ.
    template <typename Visit>
    void forEachSeamAbove(int y, const Visit& visit) const
    {
        forEachOverlap(row(y - 1), row(y), [&](std::uint32_t upper, std::uint32_t lower, int begin, int end) {
            if (upper != lower)
                visit(upper, lower, begin, end);
        });
    }
};

} // namespace beliefnet
