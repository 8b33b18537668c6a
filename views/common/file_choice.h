// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// File dialogs that do not run an event loop of their own. `use` is called only if something is chosen.
namespace beliefnet {

using PathUser = std::function<void(const QString& path)>;

void chooseFileToOpen(QWidget& parent, const QString& title, const QString& filter, const PathUser& use);
void chooseFolder(QWidget& parent, const QString& title, const PathUser& use);
/// A name typed without an ending gets that of the chosen filter.
void chooseFileToSave(QWidget& parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      const PathUser& use);

} // namespace beliefnet
