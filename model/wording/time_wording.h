// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDateTime>

/// In local time.
namespace beliefnet {

/// "4 Jan 2027"
QString dayPhrase(const QDateTime& time);
/// "4 Jan 2027, 20:15"
QString timePhrase(const QDateTime& time);
/// "4 Jan 20:15"
QString shortTimePhrase(const QDateTime& time);

} // namespace beliefnet
