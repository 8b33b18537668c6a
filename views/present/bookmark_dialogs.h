// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QAction;
class QWidget;

namespace beliefnet {

class Workbench;

/// Asks for a caption, and bookmarks the selected region or the whole frame.
void openBookmarkDialog(Workbench& bench, QWidget& parent);

/// Lists the bookmarks, to go to, reorder, caption and remove. `present` shows them as a tour.
void openBookmarkList(Workbench& bench, QAction* present, QWidget& parent);

} // namespace beliefnet
