// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/bookmark.h"

namespace beliefnet {

std::optional<Bookmark> bookmarkFrom(const QJsonObject& json)
{
    return Bookmark{json["frame"].toString()};
}

} // namespace beliefnet
