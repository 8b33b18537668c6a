// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/control_names.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTextDocumentFragment>

namespace beliefnet {
namespace {

QString ownCaption(const QWidget& control)
{
    for (const QLabel* label : control.parentWidget()->findChildren<QLabel*>(Qt::FindDirectChildrenOnly)) {
        if (label->buddy() == &control)
            return label->text();
    }
    const auto* combo = qobject_cast<const QComboBox*>(&control);
    const auto* field = combo ? combo->lineEdit() : qobject_cast<const QLineEdit*>(&control);
    if (field && !field->placeholderText().isEmpty())
        return field->placeholderText();
    return QTextDocumentFragment::fromHtml(control.toolTip()).toPlainText();
}

QString captionAround(const QWidget& control)
{
    QString title;
    for (const QWidget* inner = &control; title.isEmpty() && !inner->isWindow(); inner = inner->parentWidget()) {
        const QObjectList& siblings = inner->parent()->children();
        for (const QObject* sibling : siblings.first(siblings.indexOf(inner))) {
            const QString look = sibling->property("look").toString();
            if (const auto* label = qobject_cast<const QLabel*>(sibling);
                label && (look == "title" || look == "heading"))
                title = label->text();
        }
        if (const auto* tabs = qobject_cast<const QTabWidget*>(inner->parent()->parent());
            tabs && tabs->indexOf(inner) >= 0)
            title = tabs->tabText(tabs->indexOf(inner));
    }
    return title.isEmpty() ? control.window()->windowTitle() : title;
}

} // namespace

ControlNamer::ControlNamer()
{
    qApp->installEventFilter(this);
}

bool ControlNamer::eventFilter(QObject* watched, QEvent* event)
{
    auto* control = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
    if (control && (control->focusPolicy() & Qt::TabFocus) && control->accessibleName().isEmpty() &&
        !control->isWindow() && !qobject_cast<QAbstractButton*>(control)) {
        const QString caption = ownCaption(*control);
        control->setAccessibleName(caption.isEmpty() ? captionAround(*control) : caption);
    }
    return false;
}

} // namespace beliefnet
