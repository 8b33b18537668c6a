// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/time_wording.h"

#include <QLocale>
#include <QObject>

namespace beliefnet {

QString dayPhrase(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(), QObject::tr("d MMM yyyy"));
}

QString timePhrase(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(), QObject::tr("d MMM yyyy, HH:mm"));
}

QString shortTimePhrase(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(), QObject::tr("d MMM HH:mm"));
}

} // namespace beliefnet
