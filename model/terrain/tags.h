// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <map>
#include <memory>
#include <string>

namespace beliefnet {

/// A fact about a whole frame, such as `ground:wet`. Both parts are in lower case.
struct Tag {
    std::string key;
    std::string value;

    auto operator<=>(const Tag&) const = default;
};

/// Value by key. A key that is missing is unknown, not false. Every context holds its frame's tags, so copies share
/// them until one is changed.
class Tags
{
public:
    using Map = std::map<std::string, std::string, std::less<>>;

    Tags() = default;
    explicit Tags(Map values) : m_values(std::make_shared<const Map>(std::move(values))) {}
    Tags(std::initializer_list<Map::value_type> values) : Tags(Map(values)) {}

    Map::const_iterator begin() const { return values().begin(); }
    Map::const_iterator end() const { return values().end(); }
    Map::const_iterator find(std::string_view key) const { return values().find(key); }
    const std::string& at(const std::string& key) const { return values().at(key); }
    std::size_t size() const { return values().size(); }
    bool empty() const { return values().empty(); }
    bool operator==(const Tags& other) const { return values() == other.values(); }

    /// The reference is for assigning to at once.
    std::string& operator[](const std::string& key) { return unshared()[key]; }
    void emplace(const std::string& key, const std::string& value) { unshared().emplace(key, value); }
    void erase(const std::string& key) { unshared().erase(key); }

private:
    const Map& values() const
    {
        static const Map none;
        return m_values ? *m_values : none;
    }

    Map& unshared()
    {
        const auto copy = std::make_shared<Map>(values());
        m_values = copy;
        return *copy;
    }

    std::shared_ptr<const Map> m_values;
};

} // namespace beliefnet
