// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <tl/expected.hpp>

#include <QString>

namespace beliefnet {

/// A value, or a message for the user that names the file, the place and the cause.
template <typename Value = void>
using Result = tl::expected<Value, QString>;

inline tl::unexpected<QString> failure(QString message)
{
    return tl::unexpected<QString>(std::move(message));
}

} // namespace beliefnet
