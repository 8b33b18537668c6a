// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/figure_export.h"

class QMenu;
class QWidget;

namespace beliefnet {

/// Empty while there is nothing to show.
using FigureSource = std::function<std::optional<Figure>()>;
/// Adds a widget's own items for a position in it.
using MenuFiller = std::function<void(QMenu&, QPoint)>;

/// Gives the widget a context menu that copies or exports its figure; the right button then does nothing else there.
/// `name` is suggested for the file.
void offerFigure(QWidget& widget, const QString& name, const FigureSource& source, const MenuFiller& addItems = {});

/// That part of what the widget paints, without the controls on it. It refers to the widget.
Figure widgetFigure(QWidget& widget, const QRect& part);

} // namespace beliefnet
