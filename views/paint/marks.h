// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/theme.h"

#include <QRectF>

class QPainter;

/// Small marks that every view draws the same way.
namespace beliefnet {

/// Whose level a badge shows.
enum class BadgeShape : std::uint8_t {
    /// Round.
    Model,
    /// A rounded square.
    Label,
};

/// The level's number on its colour, or "?" for unrated ground.
void paintLevelBadge(QPainter& painter, QPointF centre, double radius, std::optional<Level> level,
                     BadgeShape shape = BadgeShape::Model);

/// A caption that can be read over any picture.
QSizeF pillSize(const QString& text);
void paintPill(QPainter& painter, const QRectF& rect, const QString& text);

} // namespace beliefnet
