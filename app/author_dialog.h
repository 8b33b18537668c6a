// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace beliefnet {

/// Asks for the name that the user's edits carry from now on, and remembers it.
void askForAuthor(QWidget& parent);

} // namespace beliefnet
