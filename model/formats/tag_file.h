// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QList>
#include <QMap>

namespace beliefnet {

/// Values as they were typed, by lower-case key.
using FrameTags = QMap<QString, QString>;

struct TagRow {
    int line = 0;
    QString frame;
    /// Without the row's empty cells.
    FrameTags tags;
};

/// `frame`, then a column for each key.
Result<QList<TagRow>> readTagFile(const QString& path);
QByteArray tagFileText(const QList<TagRow>& rows);

} // namespace beliefnet
