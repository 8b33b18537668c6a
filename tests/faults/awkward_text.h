// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QWidget;

namespace beliefnet::test {

/// Markup, both kinds of quote, SQL, a shortcut mark and a way out of a folder.
inline const QString awkwardText = "<b>r&d</b>\"');--../x\\";
/// The same, as far as a file's name can hold it.
inline const QString awkwardFileName = "<b>r&d\"');--..";

/// What the visible widgets and their tooltips would show of those texts as markup, not as typed.
QStringList textsShownAsMarkup(QWidget& window);

} // namespace beliefnet::test
