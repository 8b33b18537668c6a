// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace beliefnet {

struct FolderEntries {
    QStringList files;
    QStringList folders;
};

/// By name, in no order, without hidden entries. Links are followed. A folder that cannot be read has none.
FolderEntries listFolder(const QString& path);

/// Sorts as people do: without regard to case, and `frame2` before `frame10`.
QString naturalKey(const QString& name);

/// `nameOf` gives each item's name. Names with the same key stay in a fixed order.
template <typename List, typename NameOf = std::identity>
void sortNaturally(List& items, const NameOf& nameOf = {})
{
    std::vector<std::pair<QString, typename List::value_type>> keyed;
    keyed.reserve(items.size());
    for (auto& item : items) {
        QString key = naturalKey(nameOf(item));
        keyed.emplace_back(std::move(key), std::move(item));
    }
    std::ranges::sort(keyed, [&](const auto& one, const auto& other) {
        const int order = one.first.compare(other.first);
        return order != 0 ? order < 0 : nameOf(one.second) < nameOf(other.second);
    });
    std::ranges::transform(keyed, items.begin(), [](auto& pair) { return std::move(pair.second); });
}

} // namespace beliefnet
