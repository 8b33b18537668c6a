// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace beliefnet {

/// A traversability level, from 0 (free) to 10 (keep clear). Higher is more cautious.
class Level
{
public:
    static constexpr std::size_t count = 11;

    constexpr Level() = default;
    /// Values off the scale take its nearest end; use `checked` for input.
    constexpr explicit Level(int value) : m_value(static_cast<std::uint8_t>(std::clamp(value, 0, 10))) {}

    static constexpr std::optional<Level> checked(long long value)
    {
        return value >= 0 && value <= 10 ? std::optional(Level(static_cast<int>(value))) : std::nullopt;
    }

    constexpr int value() const { return m_value; }
    constexpr std::size_t index() const { return m_value; }
    constexpr auto operator<=>(const Level&) const = default;

private:
    std::uint8_t m_value = 0;
};

inline constexpr Level freeLevel{0};
inline constexpr Level impassableLevel{9};
inline constexpr Level keepClearLevel{10};

inline constexpr std::array<Level, Level::count> allLevels{Level(0), Level(1), Level(2), Level(3), Level(4), Level(5),
                                                           Level(6), Level(7), Level(8), Level(9), Level(10)};

/// One number for each level, such as its probability.
using PerLevel = std::array<double, Level::count>;

/// The levels from `lowest` to `highest`, both included.
struct LevelRange {
    Level lowest = freeLevel;
    Level highest = keepClearLevel;

    constexpr bool contains(Level level) const { return lowest <= level && level <= highest; }
    /// Where the bounds cross, the lower bound wins: it is the cautious one.
    constexpr Level clamp(Level level) const { return std::max(lowest, std::min(level, highest)); }
    bool operator==(const LevelRange&) const = default;
};

} // namespace beliefnet
