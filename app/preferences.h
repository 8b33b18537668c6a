// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QSettings>

namespace beliefnet {

enum class ThemeChoice : std::uint8_t { Desktop, Dark, Light };

/// What the window remembers about its user, outside any project.
class Preferences
{
public:
    /// Those that still exist, newest first.
    QStringList recentProjects() const;
    void addRecentProject(const QString& path);

    ThemeChoice theme() const;
    void setTheme(ThemeChoice choice);

    QByteArray windowGeometry() const { return m_settings.value("geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { m_settings.setValue("geometry", geometry); }

private:
    QSettings m_settings;
};

} // namespace beliefnet
