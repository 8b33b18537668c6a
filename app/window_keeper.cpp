// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window_keeper.h"

#include "app/main_window.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace beliefnet {

WindowKeeper::WindowKeeper(const QString& path)
{
    showWindow(path);
}

WindowKeeper::~WindowKeeper() = default;

void WindowKeeper::showWindow(const QString& path)
{
    m_language = Preferences().language();
    useLanguage(m_language);
    m_window = std::make_unique<MainWindow>();
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowKeeper::replaceWindow, Qt::QueuedConnection);
    if (!path.isEmpty())
        m_window->open(path);
    m_window->show();
    m_window->activateWindow();
}

void WindowKeeper::replaceWindow()
{
    if (Preferences().language() == m_language)
        return;
    const QString path = m_window->windowFilePath();
    QGuiApplication::setQuitOnLastWindowClosed(false);
    if (m_window->close()) {
        m_window.reset();
        // The tour's scratch copy has gone with its window.
        showWindow(QFileInfo::exists(path) ? path : QString());
    }
    QGuiApplication::setQuitOnLastWindowClosed(true);
}

} // namespace beliefnet
