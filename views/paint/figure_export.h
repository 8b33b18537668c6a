// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <QColor>
#include <QSizeF>

#include <functional>

class QPainter;

namespace beliefnet {

/// Writes what `paint` draws as SVG, or as PNG at twice the size, by the file's ending.
Result<> exportFigure(const QString& path, QSizeF size, const QColor& background,
                      const std::function<void(QPainter&)>& paint);

} // namespace beliefnet
