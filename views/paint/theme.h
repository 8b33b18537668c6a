// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"

#include <QColor>
#include <QFont>

namespace beliefnet {

struct Theme {
    QColor window;
    QColor card;
    /// Boxes and controls on a card.
    QColor raised;
    QColor line;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent;
    QColor positive;
    QColor negative;
    QColor danger;

    static const Theme& dark();
    static const Theme& light();

    const QColor& signColour(double value) const { return value < 0 ? negative : positive; }
};

/// From blue through yellow to dark red, which colour-blind eyes can follow. Grey for unrated ground.
QColor levelColour(std::optional<Level> level);
/// For the number on that colour.
QColor levelInk(std::optional<Level> level);

/// Sized in device-independent pixels, so that a figure measures the same on screen and in a file.
QFont figureFont(int pixelSize, QFont::Weight weight = QFont::Normal);

QColor withAlpha(QColor colour, int alpha);

} // namespace beliefnet
