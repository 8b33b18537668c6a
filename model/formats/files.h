// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

namespace beliefnet {

inline constexpr qint64 maximumFileBytes = qint64{256} * 1024 * 1024;

/// "path: cause"
tl::unexpected<QString> fileFailure(const QString& path, const QString& cause);

Result<QByteArray> readBytes(const QString& path);
/// UTF-8, or whatever a byte-order mark says.
Result<QString> readText(const QString& path);
/// A failure leaves any earlier file whole.
Result<> writeBytes(const QString& path, const QByteArray& bytes);

} // namespace beliefnet
