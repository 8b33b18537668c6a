// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/common/controls.h"

#include <QAction>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>

namespace beliefnet {
namespace {

template <typename Layout>
Layout* filled(std::initializer_list<LayoutItem> items, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&item))
            layout->addLayout(*inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* makeLabel(const QString& text, const char* look)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("look", look);
    return label;
}

QLabel* makeWrappedLabel(const QString& text, const char* look)
{
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    return makeLabel(text.toUpper(), "heading");
}

QPushButton* makeButton(const QString& text, const char* name, const char* look)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("look", look);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton* makeButton(const QString& text, QAction* action, const char* look)
{
    QPushButton* button = makeButton(text, qPrintable(action->objectName()), look);
    const auto follow = [button, action] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setToolTip(
            plainToolTip(key.isEmpty() ? action->toolTip() : QString("%1 (%2)").arg(action->toolTip(), key)));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    return button;
}

void setLook(QWidget& widget, const char* look)
{
    if (widget.property("look") == look)
        return;
    widget.setProperty("look", look);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace(u'&', "&&");
}

QString wrappable(QString text)
{
    return text.replace(u'/', "/\u200B");
}

QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing)
{
    return filled<QHBoxLayout>(items, spacing);
}

QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing)
{
    return filled<QVBoxLayout>(items, spacing);
}

QFrame* makeCard(QBoxLayout* content)
{
    auto* card = new QFrame;
    card->setProperty("look", "card");
    content->setContentsMargins(16, 14, 16, 14);
    card->setLayout(content);
    return card;
}

QFrame* makeTabbedCard(const char* name, std::initializer_list<std::pair<QString, QWidget*>> pages)
{
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [title, page] : pages)
        tabs->addTab(page, title);
    QFrame* card = makeCard(column({tabs}));
    card->layout()->setContentsMargins(0, 2, 0, 0);
    return card;
}

QDialog* makeDialog(QWidget& parent, const QString& title, QBoxLayout* content, QPushButton* accept)
{
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QPushButton* close = makeButton(accept ? QObject::tr("Cancel") : QObject::tr("Close"), "closeDialog");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout* buttons = row({Stretch(), close});
    if (accept)
        buttons->addWidget(accept);
    dialog->setLayout(column({content, buttons}));
    dialog->layout()->setContentsMargins(10, 10, 10, 10);
    (accept ? accept : close)->setDefault(true);
    return dialog;
}

Panel::Panel()
{
    setProperty("look", "card");
}

void Panel::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void Panel::setContent(QBoxLayout* layout)
{
    layout->setContentsMargins(14, 12, 14, 12);
    setLayout(layout);
}

void Panel::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    if (std::exchange(m_isStale, false))
        refresh();
}

} // namespace beliefnet
