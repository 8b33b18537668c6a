// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/window/driver.h"

#include "app/start_up.h"
#include "views/canvas/picture_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QListView>
#include <QTabBar>
#include <QTabWidget>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

Driver::Driver(const QString& path)
{
    setUpApplication(*qApp);
    m_window.resize(1600, 900);
    m_window.show();
    m_window.activateWindow();
    waitFor([&] { return m_window.isActiveWindow(); }, "the window");
    if (!path.isEmpty()) {
        m_window.open(path);
        settle();
    }
}

void Driver::waitFor(const std::function<bool()>& condition, const QString& what)
{
    if (!QTest::qWaitFor(condition, 60'000))
        qFatal("gave up waiting for %s", qPrintable(what));
}

void Driver::settle()
{
    QCoreApplication::processEvents();
    waitFor(
        [&] {
            return m_window.page() && bench().activity().isEmpty() && !bench().trainer().isRunning() &&
                   !bench().survey().isRunning() && !bench().drive().isRunning() && bench().focus().isCurrent() &&
                   (!bench().routes().plan() || bench().routes().isCurrent());
        },
        "background work");
}

void Driver::click(const QString& name)
{
    QWidget& widget = find(name);
    if (!widget.isEnabled())
        qFatal("%s is disabled", qPrintable(name));
    // A check box or a radio button answers only at its left.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {std::min(8, widget.width() / 2), widget.height() / 2});
}

QPoint Driver::positionOf(Pixel pixel)
{
    return m_window.page()->picture().toView().map(QPointF(pixel.x + 0.5, pixel.y + 0.5)).toPoint();
}

void Driver::clickPixel(Pixel pixel)
{
    QTest::mouseClick(&m_window.page()->picture(), Qt::LeftButton, {}, positionOf(pixel));
}

void Driver::clickRow(const QString& listName, int row)
{
    auto& list = find<QListView>(listName);
    waitFor([&] { return list.model()->rowCount() > row; }, "a row of " + listName);
    list.scrollTo(list.model()->index(row, 0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 0)).center());
}

void Driver::clickTab(const QString& tabsName, const QString& title)
{
    QTabBar* bar = find<QTabWidget>(tabsName).tabBar();
    for (int index = 0; index < bar->count(); ++index) {
        if (bar->tabText(index) == title) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
            return;
        }
    }
    qFatal("there is no tab %s", qPrintable(title));
}

void Driver::choose(const QString& comboName, const QString& item)
{
    auto& combo = find<QComboBox>(comboName);
    const int wanted = combo.findText(item);
    if (wanted < 0)
        qFatal("%s does not offer %s", qPrintable(comboName), qPrintable(item));
    for (int steps = std::abs(wanted - combo.currentIndex()); steps > 0; --steps)
        QTest::keyClick(&combo, wanted > combo.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
}

/// With no window manager, nothing activates a dialog, or the main window after it.
QWindow* Driver::keyboardWindow()
{
    QCoreApplication::processEvents();
    if (const QWidget* popup = QApplication::activePopupWidget())
        return popup->windowHandle();
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    if (QApplication::activeWindow() != top) {
        top->activateWindow();
        waitFor([&] { return QApplication::activeWindow() == top; }, "the keyboard");
    }
    return top->windowHandle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(keyboardWindow(), key, modifiers);
}

void Driver::type(const QString& text)
{
    for (const QChar character : text)
        QTest::keyClick(keyboardWindow(), character.toLatin1());
}

void Driver::fill(const QString& name, const QString& text)
{
    keyboardWindow();
    find(name).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
}

void Driver::chooseFile(const QString& actionName, const QString& path)
{
    m_window.findChild<QAction*>(actionName)->trigger();
    answerFileDialog(path);
}

void Driver::forgetProjects()
{
    QSettings().remove("visits");
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/BeliefNet").removeRecursively();
}

void Driver::answerFileDialog(const QString& path)
{
    QWidget& field = find("fileNameEdit");
    keyboardWindow();
    field.setProperty("text", path);
    QTest::keyClick(&field, Qt::Key_Return);
    waitFor([&] { return !visible("fileNameEdit"); }, "the file dialog to close");
    QCoreApplication::processEvents();
}

} // namespace beliefnet::test
