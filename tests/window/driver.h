// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/main_window.h"
#include "app/project_page.h"
#include "tests/support/support.h"

#include <QApplication>

namespace beliefnet::test {

/// The real window, driven by clicks and keys. A step that cannot be taken ends the test program with a message.
class Driver
{
public:
    /// Opens the project or data set, if one is given, and waits for it.
    explicit Driver(const QString& path = {});

    MainWindow& window() { return m_window; }
    Workbench& bench() { return m_window.page()->bench(); }
    const Contents& contents() { return bench().contents(); }
    const AssessedFrame& frame() { return *bench().focus().frame(); }
    RegionId selection() { return bench().focus().selection().value(); }

    /// Null if there is no visible widget of that name.
    template <typename Widget = QWidget>
    Widget* visible(const QString& name)
    {
        const QList<Widget*> found = m_window.findChildren<Widget*>(name);
        const auto shown = std::ranges::find_if(found, &QWidget::isVisible);
        return shown == found.end() ? nullptr : *shown;
    }

    template <typename Widget = QWidget>
    Widget& find(const QString& name)
    {
        waitFor([&] { return visible<Widget>(name); }, name);
        return *visible<Widget>(name);
    }

    /// Of a label or a button.
    QString text(const QString& name) { return find(name).property("text").toString(); }

    void click(const QString& name);
    void clickPixel(Pixel pixel);
    QPoint positionOf(Pixel pixel);
    void clickRow(const QString& listName, int row);
    void clickTab(const QString& tabsName, const QString& title);
    /// Picks the item with that text from a drop-down, by the arrow keys.
    void choose(const QString& comboName, const QString& item);
    /// These go through the window system to whatever has the keyboard, so shortcuts take part.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Replaces a field's text.
    void fill(const QString& name, const QString& text);
    /// Triggers a menu item and types a path into the file dialog that it opens.
    void chooseFile(const QString& actionName, const QString& path);
    void answerFileDialog(const QString& path);

    /// Removes the projects that earlier tests made in the user's data folder.
    static void forgetProjects();
    /// Waits until a project is open and its background work is done.
    void settle();
    static void waitFor(const std::function<bool()>& condition, const QString& what);

private:
    QWindow* keyboardWindow();

    MainWindow m_window;
};

} // namespace beliefnet::test
