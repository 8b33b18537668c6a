// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTextStream>

namespace beliefnet {

/// UTF-8, or whatever a byte-order mark says, with `\n` for any kind of line end.
inline QString linesOf(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace beliefnet
