// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QImage>
#include <QTransform>

#include <functional>

namespace beliefnet {

/// A picture, graph or chart that can leave the window.
struct Figure {
    /// In device-independent pixels.
    QSizeF size;
    /// Fills all of `size`. It takes the device, since charts bring a painter of their own.
    std::function<void(QPaintDevice&)> draw;
};

Figure paintedFigure(QSizeF size, const QColor& background, const std::function<void(QPainter&)>& paint);

/// At twice the size. Null if that is too large.
QImage figureImage(const Figure& figure);
QByteArray figureSvg(const Figure& figure);
/// PNG, SVG or PDF, by the file's ending.
Result<> exportFigure(const QString& path, const Figure& figure);

/// Cuts what `paint` draws to `rect`. Qt 6.4 writes no clips into SVG, so there that part becomes a picture.
void paintInside(QPainter& painter, const QRectF& rect, const std::function<void(QPainter&)>& paint);

/// Centres `size` in `room`, enlarged by at most `largest`.
QTransform fitting(QSizeF size, const QRectF& room, double largest = 100);

} // namespace beliefnet
