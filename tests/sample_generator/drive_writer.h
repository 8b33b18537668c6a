// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDir>

#include <cstdint>

namespace beliefnet::sample {

/// Writes the whole sample drive into `folder`. Throws std::runtime_error, naming the file, if a write fails.
void writeDrive(const QDir& folder, std::uint32_t seed);

} // namespace beliefnet::sample
