// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/wording/tag_names.h"

#include <QCoreApplication>

#include <array>

namespace beliefnet {
namespace {

struct UsualKey {
    const char* key;
    /// For a value of the user's own.
    const char* pattern;
};

struct UsualTag {
    const char* key;
    const char* value;
    /// Whole, because an adjective may have to agree with its noun.
    const char* phrase;
};

constexpr auto usualKeys = std::to_array<UsualKey>({
    {QT_TRANSLATE_NOOP("Tag", "season"), QT_TRANSLATE_NOOP("Tag", "%1")},
    {QT_TRANSLATE_NOOP("Tag", "weather"), QT_TRANSLATE_NOOP("Tag", "%1 weather")},
    {QT_TRANSLATE_NOOP("Tag", "light"), QT_TRANSLATE_NOOP("Tag", "%1 light")},
    {QT_TRANSLATE_NOOP("Tag", "ground"), QT_TRANSLATE_NOOP("Tag", "%1 ground")},
    {QT_TRANSLATE_NOOP("Tag", "domain"), QT_TRANSLATE_NOOP("Tag", "%1 area")},
});

constexpr auto usualTags = std::to_array<UsualTag>({
    {"season", "spring", QT_TRANSLATE_NOOP("Tag", "spring")},
    {"season", "summer", QT_TRANSLATE_NOOP("Tag", "summer")},
    {"season", "autumn", QT_TRANSLATE_NOOP("Tag", "autumn")},
    {"season", "winter", QT_TRANSLATE_NOOP("Tag", "winter")},
    {"weather", QT_TRANSLATE_NOOP("Tag", "clear"), QT_TRANSLATE_NOOP("Tag", "clear weather")},
    {"weather", QT_TRANSLATE_NOOP("Tag", "overcast"), QT_TRANSLATE_NOOP("Tag", "overcast weather")},
    {"weather", "rain", QT_TRANSLATE_NOOP("Tag", "rain")},
    {"weather", QT_TRANSLATE_NOOP("Tag", "light_rain"), QT_TRANSLATE_NOOP("Tag", "light rain")},
    {"weather", QT_TRANSLATE_NOOP("Tag", "heavy_rain"), QT_TRANSLATE_NOOP("Tag", "heavy rain")},
    {"light", QT_TRANSLATE_NOOP("Tag", "bright"), QT_TRANSLATE_NOOP("Tag", "bright light")},
    {"light", QT_TRANSLATE_NOOP("Tag", "dappled"), QT_TRANSLATE_NOOP("Tag", "dappled light")},
    {"light", QT_TRANSLATE_NOOP("Tag", "dim"), QT_TRANSLATE_NOOP("Tag", "dim light")},
    {"ground", QT_TRANSLATE_NOOP("Tag", "dry"), QT_TRANSLATE_NOOP("Tag", "dry ground")},
    {"ground", QT_TRANSLATE_NOOP("Tag", "damp"), QT_TRANSLATE_NOOP("Tag", "damp ground")},
    {"ground", QT_TRANSLATE_NOOP("Tag", "wet"), QT_TRANSLATE_NOOP("Tag", "wet ground")},
    {"domain", QT_TRANSLATE_NOOP("Tag", "open"), QT_TRANSLATE_NOOP("Tag", "open area")},
    {"domain", QT_TRANSLATE_NOOP("Tag", "forest"), QT_TRANSLATE_NOOP("Tag", "forest area")},
    {"domain", QT_TRANSLATE_NOOP("Tag", "park"), QT_TRANSLATE_NOOP("Tag", "park area")},
    {"domain", QT_TRANSLATE_NOOP("Tag", "quarry"), QT_TRANSLATE_NOOP("Tag", "quarry area")},
    {"domain", QT_TRANSLATE_NOOP("Tag", "scrub"), QT_TRANSLATE_NOOP("Tag", "scrub area")},
});

const UsualKey* findUsualKey(const QString& key)
{
    for (const UsualKey& usual : usualKeys) {
        if (key == usual.key)
            return &usual;
    }
    return nullptr;
}

const UsualTag* findUsualTag(const QString& key, const QString& value)
{
    for (const UsualTag& usual : usualTags) {
        if (key == usual.key && value == usual.value)
            return &usual;
    }
    return nullptr;
}

} // namespace

QString tagKeyName(const QString& key)
{
    const UsualKey* usual = findUsualKey(key);
    return usual ? QCoreApplication::translate("Tag", usual->key) : key;
}

QString tagValueName(const QString& key, const QString& value)
{
    const UsualTag* usual = findUsualTag(key, value);
    return usual ? QCoreApplication::translate("Tag", usual->value) : value;
}

QString tagPhrase(const Tag& tag)
{
    const QString key = QString::fromStdString(tag.key);
    QString value = QString::fromStdString(tag.value);
    if (const UsualTag* usual = findUsualTag(key, value))
        return QCoreApplication::translate("Tag", usual->phrase);
    value.replace(u'_', u' ');
    if (key == "weather" && value.endsWith("rain"))
        return value;
    const UsualKey* usual = findUsualKey(key);
    return usual ? QCoreApplication::translate("Tag", usual->pattern).arg(value) : QString("%1: %2").arg(key, value);
}

} // namespace beliefnet
