// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/theme.h"

namespace beliefnet {

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x14161A,
                             .card = 0x1F2228,
                             .raised = 0x2C313A,
                             .line = 0x434A56,
                             .text = 0xE9EBEF,
                             .dimText = 0x9CA4B2,
                             .accent = 0x5AA7FF,
                             .onAccent = 0x0C1522,
                             .positive = 0xF59E4B,
                             .negative = 0x5CC6D0,
                             .danger = 0xFF7479};
    return theme;
}

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xE6E9EE,
                             .card = 0xFFFFFF,
                             .raised = 0xEFF1F5,
                             .line = 0xC3C9D4,
                             .text = 0x1A1E26,
                             .dimText = 0x5C6575,
                             .accent = 0x1B6BD6,
                             .onAccent = 0xFFFFFF,
                             .positive = 0xC2610A,
                             .negative = 0x0E7F8C,
                             .danger = 0xC4262E};
    return theme;
}

QColor levelColour(std::optional<Level> level)
{
    constexpr std::array<QRgb, Level::count> colours{0x2B6FC9, 0x3BA3E0, 0x4CC2C9, 0x86D5A2, 0xC9E07C, 0xF4DC5C,
                                                     0xF9B248, 0xF0843C, 0xD2452F, 0xA32243, 0x8436AE};
    return level ? colours[level->index()] : 0x69707D;
}

QColor levelInk(std::optional<Level> level)
{
    return !level || *level == freeLevel || *level >= Level(8) ? QColor(Qt::white) : QColor(0x10141A);
}

QFont figureFont(int pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{"Inter", "Segoe UI", "DejaVu Sans"});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace beliefnet
