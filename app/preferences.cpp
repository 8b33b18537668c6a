// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/preferences.h"

#include "model/terrain/names.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

constexpr Names<ThemeChoice, 3> themeNames{{"desktop", "dark", "light"}};
constexpr Names<LanguageChoice, 3> languageNames{{"desktop", "en", "de"}};

} // namespace

QStringList Preferences::recentProjects() const
{
    QStringList paths = m_settings.value("recentProjects").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void Preferences::addRecentProject(const QString& path)
{
    constexpr qsizetype mostRemembered = 10;
    QStringList paths =
        QStringList{QFileInfo(path).absoluteFilePath()} + m_settings.value("recentProjects").toStringList();
    paths.removeDuplicates();
    m_settings.setValue("recentProjects", paths.mid(0, mostRemembered));
    m_settings.sync();
}

LastVisit Preferences::lastVisitTo(const QString& projectPath) const
{
    const QVariantMap visit =
        m_settings.value("visits").toMap().value(QFileInfo(projectPath).absoluteFilePath()).toMap();
    return {visit["frame"].toString(), visit["workspace"].toInt(), visit["blind"].toBool(),
            visit["split"].toByteArray()};
}

void Preferences::setLastVisitTo(const QString& projectPath, const LastVisit& visit)
{
    QVariantMap visits = m_settings.value("visits").toMap();
    visits[QFileInfo(projectPath).absoluteFilePath()] = QVariantMap{
        {"frame", visit.frame}, {"workspace", visit.workspace}, {"blind", visit.isBlind}, {"split", visit.split}};
    visits.removeIf([recent = recentProjects()](QVariantMap::iterator entry) { return !recent.contains(entry.key()); });
    m_settings.setValue("visits", visits);
}

ThemeChoice Preferences::theme() const
{
    return themeNames.find(m_settings.value("theme").toString().toStdString()).value_or(ThemeChoice::Desktop);
}

void Preferences::setTheme(ThemeChoice choice)
{
    m_settings.setValue("theme", QString::fromUtf8(themeNames.of(choice)));
}

LanguageChoice Preferences::language() const
{
    return languageNames.find(m_settings.value("language").toString().toStdString()).value_or(LanguageChoice::Desktop);
}

void Preferences::setLanguage(LanguageChoice choice)
{
    m_settings.setValue("language", QString::fromUtf8(languageNames.of(choice)));
}

} // namespace beliefnet
