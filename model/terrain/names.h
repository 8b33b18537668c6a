// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace beliefnet {

/// The spelling of an enumeration's values in files and on the command line, in the order of the values.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> all;

    constexpr std::string_view of(Enum value) const { return all.at(static_cast<std::size_t>(value)); }

    constexpr std::optional<Enum> find(std::string_view name) const
    {
        for (std::size_t index = 0; index < Count; ++index) {
            if (all[index] == name)
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }
};

/// An id or enumeration value as a position in a container.
template <typename Id>
constexpr std::size_t indexOf(Id id)
{
    return static_cast<std::size_t>(id);
}

} // namespace beliefnet
