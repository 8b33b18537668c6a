// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>

#include <optional>

namespace beliefnet {

/// One stop of a project's own tour.
struct Bookmark {
    QString frame;
};

/// Empty if the record is malformed.
std::optional<Bookmark> bookmarkFrom(const QJsonObject& json);

} // namespace beliefnet
