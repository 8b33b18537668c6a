// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <variant>

/// The window's plain controls. A "look" is a name in `resources/style/widgets.qss`.
namespace beliefnet {

/// It shows its text as typed, never as markup.
QLabel* makeLabel(const QString& text = {}, const char* look = "");
QLabel* makeWrappedLabel(const QString& text = {}, const char* look = "");
/// A section's small capitals.
QLabel* makeHeading(const QString& text);

/// A click leaves the keyboard where it was. `name` is for tests and accessibility tools.
QPushButton* makeButton(const QString& text, const char* name, const char* look = "");
/// It follows the action's state and triggers it.
QPushButton* makeButton(const QString& text, QAction* action, const char* look = "");

void setLook(QWidget& widget, const char* look);
/// For a tooltip, which would otherwise read markup in it.
QString plainToolTip(const QString& text);
/// For a button or a menu, which would otherwise take an ampersand for a shortcut.
QString plainCaption(QString text);
/// For a text with a path in it, which has no spaces to wrap at.
QString wrappable(QString text);

struct Stretch {
};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;
QHBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8);
QVBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8);

QFrame* makeCard(QBoxLayout* content);

/// A card with a tab for each titled page.
QFrame* makeTabbedCard(const char* name, std::initializer_list<std::pair<QString, QWidget*>> pages);
/// It deletes itself when it closes. Below the content are `accept`, which the caller wires, and Cancel; or only Close.
QDialog* makeDialog(QWidget& parent, const QString& title, QBoxLayout* content, QPushButton* accept);

/// A card that shows some state. It catches up only while it can be seen.
class Panel : public QFrame
{
public:
    Panel();

    /// The state has changed.
    void invalidate();

protected:
    virtual void refresh() = 0;
    /// With a card's margins.
    void setContent(QBoxLayout* layout);
    void showEvent(QShowEvent* event) override;

private:
    bool m_isStale = true;
};

} // namespace beliefnet
