// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <compare>

namespace beliefnet {

struct Metres {
    float value = 0;

    auto operator<=>(const Metres&) const = default;
};

} // namespace beliefnet
