// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/theme.h"

class QWidget;

namespace beliefnet {

/// Sets the whole application's style, font and palette.
void applyTheme(const Theme& theme);

/// The one in force for this widget.
const Theme& themeOf(const QWidget& widget);

} // namespace beliefnet
