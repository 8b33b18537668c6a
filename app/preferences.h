// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/language.h"

#include <QSettings>

namespace beliefnet {

enum class ThemeChoice : std::uint8_t { Desktop, Dark, Light };

/// Where the user left a project.
struct LastVisit {
    QString frame;
    int workspace = 0;
    /// So that opening the project again does not give the model's opinion away.
    bool isBlind = false;
    /// Of picture and explanation. Empty unless the user has dragged the split.
    QByteArray split;
};

/// What the window remembers about its user, outside any project.
class Preferences
{
public:
    /// Those that still exist, newest first.
    QStringList recentProjects() const;
    void addRecentProject(const QString& path);

    /// Only recent projects keep theirs.
    LastVisit lastVisitTo(const QString& projectPath) const;
    void setLastVisitTo(const QString& projectPath, const LastVisit& visit);

    /// Empty unless the user has chosen one.
    QString author() const { return m_settings.value("author").toString(); }
    void setAuthor(const QString& name) { m_settings.setValue("author", name); }

    ThemeChoice theme() const;
    void setTheme(ThemeChoice choice);

    LanguageChoice language() const;
    void setLanguage(LanguageChoice choice);

    QByteArray windowGeometry() const { return m_settings.value("geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { m_settings.setValue("geometry", geometry); }

private:
    QSettings m_settings;
};

} // namespace beliefnet
