// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/faults/awkward_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QTextDocument>

namespace beliefnet::test {
namespace {

bool losesMarkup(const QString& text, Qt::TextFormat format = Qt::AutoText)
{
    return text.contains("<b>r", Qt::CaseInsensitive) && format != Qt::PlainText &&
           (format != Qt::AutoText || Qt::mightBeRichText(text));
}

bool losesAmpersand(const QString& caption)
{
    return caption.contains("r&d", Qt::CaseInsensitive);
}

} // namespace

QStringList textsShownAsMarkup(QWidget& window)
{
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const auto note = [&](bool isWrong, const QString& text) {
            if (isWrong)
                found << QString("%1 %2: %3").arg(widget->metaObject()->className(), widget->objectName(), text);
        };
        note(losesMarkup(widget->toolTip()), widget->toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            note(losesMarkup(label->text(), label->textFormat()), label->text());
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            note(losesAmpersand(button->text()), button->text());
        for (const QAction* action : widget->actions())
            note(losesAmpersand(action->text()), action->text());
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row) {
            const QString tip = view->model()->index(row, 0).data(Qt::ToolTipRole).toString();
            note(losesMarkup(tip), tip);
        }
    }
    return found;
}

} // namespace beliefnet::test
