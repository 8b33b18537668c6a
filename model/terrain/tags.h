// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <map>
#include <string>

namespace beliefnet {

/// A fact about a whole frame, such as `ground:wet`. Both parts are in lower case.
struct Tag {
    std::string key;
    std::string value;

    auto operator<=>(const Tag&) const = default;
};

/// Value by key. A key that is missing is unknown, not false.
using Tags = std::map<std::string, std::string, std::less<>>;

} // namespace beliefnet
