// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

namespace beliefnet {

inline constexpr qint64 maximumFileBytes = qint64{256} * 1024 * 1024;

/// "path: cause"
tl::unexpected<QString> fileFailure(const QString& path, const QString& cause);

/// The result, with the path before the cause of a failure.
template <typename Value>
Result<Value> inFile(const QString& path, Result<Value> result)
{
    if (!result)
        return fileFailure(path, result.error());
    return result;
}

Result<QByteArray> readBytes(const QString& path);
/// The first and last 64 kB, to tell quickly what a file is. Empty if it cannot be read.
QByteArray readEnds(const QString& path);
/// UTF-8, or whatever a byte-order mark says.
Result<QString> readText(const QString& path);
/// A failure leaves any earlier file whole.
Result<> writeBytes(const QString& path, const QByteArray& bytes);

} // namespace beliefnet
