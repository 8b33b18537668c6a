// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace beliefnet {

/// Seeded draws that are the same with every standard library, which the standard distributions are not.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_engine() >> 11U) * 0x1p-53;
    }

    std::size_t below(std::size_t limit) { return static_cast<std::size_t>(m_engine() % limit); }

    template <typename Value>
    void shuffle(std::vector<Value>& values)
    {
        for (std::size_t remaining = values.size(); remaining > 1; --remaining)
            std::swap(values[remaining - 1], values[below(remaining)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace beliefnet
