// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/marks.h"

#include <QFontMetricsF>
#include <QPainter>

namespace beliefnet {
namespace {

constexpr int pillFontSize = 12;

} // namespace

void paintLevelBadge(QPainter& painter, QPointF centre, double radius, std::optional<Level> level, BadgeShape shape)
{
    const QRectF rect(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    const double corner = shape == BadgeShape::Label ? 0.42 * radius : radius;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, radius < 12 ? 1.2 : 1.8));
    painter.setBrush(levelColour(level));
    painter.drawRoundedRect(rect, corner, corner);
    painter.setPen(levelInk(level));
    painter.setFont(figureFont(qRound(radius * 1.12), QFont::Bold));
    painter.drawText(rect, Qt::AlignCenter, level ? QString::number(level->value()) : "?");
    painter.restore();
}

QSizeF pillSize(const QString& text)
{
    return {std::ceil(QFontMetricsF(figureFont(pillFontSize)).horizontalAdvance(text)) + 18, 21};
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Theme::dark().window, 225));
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    painter.setPen(Theme::dark().text);
    painter.setFont(figureFont(pillFontSize));
    painter.drawText(rect, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace beliefnet
