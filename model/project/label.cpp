// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label.h"

namespace beliefnet {

QString currentUser()
{
    return qEnvironmentVariable("BELIEFNET_AUTHOR",
                                qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", "user")));
}

void setCurrentUser(const QString& name)
{
    qputenv("BELIEFNET_AUTHOR", name.toLocal8Bit());
}

std::optional<Level> Label::opinion() const
{
    if (origin == Origin::Traversal)
        return std::nullopt;
    return origin == Origin::Settlement ? firstLevel : level;
}

int disagreementOf(const QList<Label>& labels)
{
    int widest = 0;
    for (const Label& one : labels) {
        for (const Label& other : labels) {
            if (one.author != other.author && one.opinion() && other.opinion())
                widest = std::max(widest, one.opinion()->value() - other.opinion()->value());
        }
    }
    return widest;
}

} // namespace beliefnet
