// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/tags.h"

#include <QString>

/// The usual keys and values are stored in English and shown translated. A user's own are shown as they are stored.
namespace beliefnet {

QString tagKeyName(const QString& key);
QString tagValueName(const QString& key, const QString& value);
/// "damp ground"
QString tagPhrase(const Tag& tag);

} // namespace beliefnet
