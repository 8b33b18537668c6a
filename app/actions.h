// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAction>

#include <functional>

namespace beliefnet {

/// Adds an action to `owner`, where its keys work. Menus, buttons, the key list and tests all find it by `name`.
QAction* makeAction(QWidget& owner, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);

/// The same for a switch.
QAction* makeSwitch(QWidget& owner, const char* name, const QString& text, const QList<QKeySequence>& keys, bool isOn,
                    const std::function<void(bool)>& run);

/// A submenu of switches, of which one is on. `choose` gets its position in `texts`.
QAction* makeChoiceMenu(QWidget& owner, const char* name, const QString& title, const QStringList& texts,
                        std::size_t chosen, const std::function<void(int)>& choose);

/// Shows every action of the window that has a key.
void showKeyList(QWidget& window);

} // namespace beliefnet
