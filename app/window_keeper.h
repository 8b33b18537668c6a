// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/language.h"

#include <QObject>

#include <memory>

namespace beliefnet {

class MainWindow;

/// Shows the main window in the user's language, and makes it again, on the same project, when they choose another.
class WindowKeeper : public QObject
{
public:
    /// `path` is a project, a data set, or empty.
    explicit WindowKeeper(const QString& path);
    ~WindowKeeper() override;

    MainWindow& window() const { return *m_window; }

private:
    void showWindow(const QString& path);
    void replaceWindow();

    LanguageChoice m_language{};
    std::unique_ptr<MainWindow> m_window;
};

} // namespace beliefnet
