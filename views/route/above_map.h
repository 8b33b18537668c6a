// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/route/route_focus.h"

#include <QWidget>

namespace beliefnet {

/// The ground and its routes from above. A click sets the goal, and a drag tries a waypoint.
class AboveMap : public QWidget
{
    Q_OBJECT

public:
    explicit AboveMap(RouteFocus& routes);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    RouteFocus& m_routes;
    QPointF m_pressPosition;
    bool m_isDragging = false;
};

} // namespace beliefnet
