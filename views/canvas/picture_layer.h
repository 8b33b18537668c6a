// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QMouseEvent;
class QPainter;
class QTransform;

namespace beliefnet {

/// Something drawn over the picture, which may take the mouse.
class PictureLayer : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// `toView` maps the picture's pixels to the painter's.
    virtual void paint(QPainter& painter, const QTransform& toView) const = 0;
    /// True for what follows the pointer, which captions must not hide.
    virtual bool isAboveGraph() const { return false; }
    /// Positions are in the picture's pixels. Returns whether the click was used, so that it selects nothing.
    virtual bool click(QPointF /*position*/, const QMouseEvent& /*event*/) { return false; }
    /// Whether a drag from there is the layer's, instead of a pan.
    virtual bool grabs(QPointF /*position*/) const { return false; }
    /// First to where the drag began.
    virtual void dragTo(QPointF /*position*/) {}
    virtual void drop() {}
    /// Empty when the pointer leaves.
    virtual void hover(std::optional<QPointF> /*position*/) {}

signals:
    void changed();
};

} // namespace beliefnet
