// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/ground_grid.h"
#include "views/paint/theme.h"

#include <QPainterPath>
#include <QTransform>

class QPainter;

namespace beliefnet {

enum class RouteStyle : std::uint8_t {
    Chosen,
    Alternative,
    /// As it was before a correction.
    Earlier,
    /// What the vehicle did.
    Logged,
};

/// All that the painters need of a route. It refers to the points.
struct RouteDrawing {
    std::span<const GroundPoint> points;
    Metres width;
    RouteStyle style = RouteStyle::Chosen;
    /// A stretch that stands out; see `pointsOf`.
    std::span<const GroundPoint> lit;
    /// Draws a bar across the end, for a route that stops for something.
    bool endsAtStop = false;
};

std::span<const GroundPoint> pointsOf(const Route& route, const Leg& leg);
QColor routeColour(RouteStyle style);

/// The ground that the vehicle's width sweeps, in picture coordinates: also for hit tests. It may overrun the picture.
QPainterPath routeOutline(std::span<const GroundPoint> points, Metres width, const Camera& camera);

/// In perspective, cut to the picture. `toView` maps the picture's pixels to the painter's.
void paintRoute(QPainter& painter, const RouteDrawing& route, const Camera& camera, cv::Size picture,
                const QTransform& toView);
/// Shades the strip below the bonnet line, in which unlabelled pixels and specks are assumed clear.
void paintAssumedStrip(QPainter& painter, const Camera& camera, cv::Size picture, const QTransform& toView);

/// The ground seen from above in a rectangle, with the vehicle at the middle of its lower edge.
class AboveView
{
public:
    /// A region as a stored decision keeps it.
    struct Outline {
        /// As from `Segmentation::outline`.
        std::vector<std::vector<Pixel>> chains;
        std::optional<Level> level;
    };

    explicit AboveView(const QRectF& rect);

    /// From a `GroundPoint`'s metres to the painter's coordinates.
    const QTransform& transform() const { return m_transform; }
    QPointF toView(GroundPoint point) const;
    GroundPoint toGround(QPointF position) const;

    /// Levels in their colours, hidden ground dimmed, unseen ground blank, and the assumed-clear strip hatched.
    void paintGround(QPainter& painter, const GroundGrid& grid, const Theme& theme) const;
    /// The same without a grid, from regions other than background.
    void paintGround(QPainter& painter, std::span<const Outline> outlines, const Camera& camera, cv::Size picture,
                     const Theme& theme) const;
    void paintRoute(QPainter& painter, const RouteDrawing& route) const;
    /// "from above · 5 m", with its bar, in the lower left corner.
    void paintScaleBar(QPainter& painter, const Theme& theme) const;

private:
    QRectF m_rect;
    QTransform m_transform;
};

} // namespace beliefnet
