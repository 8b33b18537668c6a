// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/faults/random_user.h"

#include "tests/faults/awkward_text.h"
#include "views/canvas/picture_view.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {
namespace {

bool leavesProject(const QObject* control)
{
    static const QRegularExpression names("^(quit|closeProject|tour|open[A-Z].*)$");
    return control && names.match(control->objectName()).hasMatch();
}

QString nameOf(const QObject& object)
{
    return QString("%1 %2").arg(object.metaObject()->className(), object.objectName());
}

bool isControl(const QWidget* widget)
{
    return qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QAbstractItemView*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QTabBar*>(widget);
}

} // namespace

RandomUser::RandomUser(Driver& driver, std::uint64_t seed) : m_driver(driver), m_random(seed)
{
    // A menu or a question that runs an event loop of its own would otherwise wait for ever.
    QObject::connect(&m_nestedLoopWatch, &QTimer::timeout, &m_nestedLoopWatch, [this] {
        if (QThread::currentThread()->loopLevel() > 0)
            closeDialogs();
    });
    m_nestedLoopWatch.start(30);
}

QWidget& RandomUser::topWindow()
{
    for (QWidget* top : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (top)
            return *top;
    }
    return m_driver.window();
}

void RandomUser::closeDialogs()
{
    for (int count = 0; count < 10 && &topWindow() != &m_driver.window(); ++count)
        topWindow().close();
}

QString RandomUser::act()
{
    QWidget& top = topWindow();
    if (auto* dialog = qobject_cast<QFileDialog*>(&top))
        return answer(*dialog);
    const bool isInDialog = &top != &m_driver.window();
    const auto* menu = qobject_cast<const QMenu*>(&top);
    if ((menu && std::ranges::any_of(menu->actions(), leavesProject)) || (isInDialog && m_random.below(12) == 0)) {
        top.close();
        return "close " + nameOf(top);
    }
    const std::size_t choice = m_random.below(100);
    if (choice < 25 && !isInDialog)
        return triggerAction();
    if (choice < 40)
        return pressKey();
    QWidget* widget = choice < 52 && !isInDialog ? &m_driver.window().page()->picture() : pickWidget();
    if (!widget->isVisible())
        return pressKey();
    return qobject_cast<QLineEdit*>(widget) && m_random.below(4) > 0 ? type(*widget) : useMouse(*widget);
}

/// Mostly a control, but any other widget may answer the mouse too.
QWidget* RandomUser::pickWidget()
{
    const bool wantsControl = m_random.below(4) > 0;
    QList<QWidget*> widgets = topWindow().findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() ||
               (wantsControl && !isControl(widget));
    });
    return widgets.isEmpty() ? &topWindow() : pickFresh(widgets);
}

/// In the widget's window.
QPoint RandomUser::pickPoint(const QWidget& widget)
{
    const auto x = static_cast<int>(m_random.between(0, widget.width()));
    const auto y = static_cast<int>(m_random.between(0, widget.height()));
    return widget.mapTo(widget.window(), QPoint(x, y));
}

QString RandomUser::answer(QFileDialog& dialog)
{
    const QStringList written = QDir(m_files.path()).entryList(QDir::Files);
    QString name;
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        name = QString("%1-%2").arg(written.size()).arg(awkwardFileName).remove(u'"');
    } else if (dialog.fileMode() != QFileDialog::Directory) {
        const QStringList fitting = written.filter(u'.' + dialog.selectedNameFilter().section("*.", 1).first(3));
        name = written.isEmpty() ? QString() : pick(fitting.isEmpty() ? written : fitting);
    }
    if (m_random.below(8) == 0 || (name.isEmpty() && dialog.fileMode() != QFileDialog::Directory)) {
        dialog.reject();
        return "cancel " + dialog.windowTitle();
    }
    const QString title = dialog.windowTitle();
    m_driver.answerFileDialog(m_files.filePath(name));
    return title + ": " + name;
}

QString RandomUser::triggerAction()
{
    QList<QAction*> actions = m_driver.window().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        return !owner || !owner->isVisible() || !action->isEnabled() || action->objectName().isEmpty() ||
               leavesProject(action);
    });
    QAction* action = pickFresh(actions);
    QString done = "trigger " + action->objectName();
    action->trigger();
    return done;
}

QString RandomUser::useMouse(QWidget& widget)
{
    const QPointer<QWindow> window = widget.window()->windowHandle();
    const QPoint at = pickPoint(widget);
    const QPoint to = pickPoint(widget);
    const QString target = QString(" %1 at %2,%3").arg(nameOf(widget)).arg(at.x()).arg(at.y());
    const QPoint global = widget.window()->mapToGlobal(at);
    QWidget* under = widget.window()->childAt(at);
    if (leavesProject(under))
        return "spare" + target;
    const Qt::KeyboardModifiers modifiers =
        m_random.below(8) > 0 ? Qt::NoModifier
                              : pick(QList<Qt::KeyboardModifier>{Qt::ShiftModifier, Qt::ControlModifier});
    const std::size_t choice = m_random.below(qobject_cast<QAbstractButton*>(&widget) ? 7 : 12);
    if (choice < 6 || !under) {
        QTest::mouseClick(window, Qt::LeftButton, modifiers, at);
        return "click" + target;
    }
    if (choice == 6) {
        QTest::mouseMove(window, at);
        QHelpEvent help(QEvent::ToolTip, under->mapFromGlobal(global), global);
        QCoreApplication::sendEvent(under, &help);
        return "hover" + target;
    }
    if (choice == 7) {
        QWheelEvent wheel(under->mapFromGlobal(global), global, {}, {0, m_random.below(2) == 0 ? 120 : -120},
                          Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(under, &wheel);
        return "wheel" + target;
    }
    // Each of these may close the window that it is in.
    const Qt::MouseButton button = choice == 8 ? Qt::RightButton : Qt::LeftButton;
    const bool drags = choice > 9;
    QTest::mousePress(window, button, modifiers, at);
    for (int step = 1; drags && window && step <= 3; ++step)
        QTest::mouseMove(window, at + (to - at) * step / 3);
    if (window)
        QTest::mouseRelease(window, button, modifiers, drags ? to : at);
    if (window && choice == 9)
        QTest::mouseDClick(window, button, modifiers, at);
    if (drags)
        return "drag" + target;
    return (choice == 8 ? "right-click" : "double-click") + target;
}

QString RandomUser::type(QWidget& widget)
{
    static const QStringList texts{awkwardText,
                                   awkwardText,
                                   "",
                                   "3",
                                   "0007",
                                   "-1",
                                   "1e99",
                                   "ground",
                                   "wet",
                                   "water",
                                   "lava",
                                   "trail when near water within 2 m is at least 6",
                                   "any when not (ground:wet or",
                                   "vegetation_grass is 3"};
    const QString text = pick(texts);
    QString done = QString("type %1 in %2").arg(text, nameOf(widget));
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Backspace);
    QTest::keyClicks(&widget, text);
    if (m_random.below(2) == 0)
        QTest::keyClick(&widget, Qt::Key_Return);
    return done;
}

QString RandomUser::pressKey()
{
    static const QList<Qt::Key> others{Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape,   Qt::Key_Tab,   Qt::Key_Space,
                                       Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,     Qt::Key_Right, Qt::Key_Delete,
                                       Qt::Key_Home,   Qt::Key_End,    Qt::Key_Backspace};
    const std::size_t kind = m_random.below(4);
    Qt::Key key = pick(others);
    if (kind == 0)
        key = static_cast<Qt::Key>(Qt::Key_0 + m_random.below(10));
    else if (kind == 1)
        key = static_cast<Qt::Key>(Qt::Key_A + m_random.below(26));
    m_driver.press(key);
    return "press " + QKeySequence(key).toString();
}

} // namespace beliefnet::test
