// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QJsonObject>

namespace beliefnet {

/// Lists and objects nest at most 1,024 deep.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes);
Result<QJsonObject> readJsonObject(const QString& path);

} // namespace beliefnet
