// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <functional>

class QAction;

namespace beliefnet {

class ProjectPage;

enum class Presented : std::uint8_t { Frames, Bookmarks };

/// Gives the page its Present menu, with bookmarks and the report, and its figures their menus.
void addPresentActions(ProjectPage& page, QAction* tour, const std::function<void(Presented)>& present);

} // namespace beliefnet
