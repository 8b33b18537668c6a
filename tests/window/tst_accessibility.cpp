// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/datasets.h"
#include "tests/window/driver.h"

#include <QAccessible>
#include <QTabWidget>

namespace beliefnet::test {

class AccessibilityTest : public QObject
{
    Q_OBJECT

    static bool takesTheKeyboard(const QWidget* widget)
    {
        return widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
    }

    static void collectUnnamed(const QWidget& window, QStringList& unnamed)
    {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
            if (takesTheKeyboard(widget) && accessible->text(QAccessible::Name).isEmpty())
                unnamed << QString("%1 \"%2\" in %3")
                               .arg(widget->metaObject()->className(), widget->objectName(),
                                    widget->parent()->metaObject()->className());
        }
    }

private slots:
    void whateverTakesTheKeyboardHasAName()
    {
        Driver::forgetProjects();
        const DrawnDataset set;
        set.openLabelledProject();
        QStringList unnamed;
        Driver user(set.path("project.beliefnet"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            user.press(key, Qt::ControlModifier);
            user.settle();
            collectUnnamed(user.window(), unnamed);
            for (QTabWidget* tabs : user.window().findChildren<QTabWidget*>()) {
                for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                    tabs->setCurrentIndex(index);
                    collectUnnamed(user.window(), unnamed);
                }
            }
        }
        user.press(Qt::Key_W, Qt::ControlModifier);
        Driver::waitFor([&] { return !user.window().page(); }, "the welcome page");
        collectUnnamed(user.window(), unnamed);
        unnamed.removeDuplicates();
        for (const QString& widget : std::as_const(unnamed))
            qWarning("no accessible name: %s", qPrintable(widget));
        QVERIFY(unnamed.isEmpty());
    }
};

const bool accessibilityRegistered = registerTest<AccessibilityTest>("accessibility");

} // namespace beliefnet::test

#include "tst_accessibility.moc"
