// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/route_painter.h"

#include "model/route/footing.h"

#include <QObject>
#include <QPainter>

namespace beliefnet {
namespace {

QPointF toQt(cv::Point2f point)
{
    return {point.x, point.y};
}

/// The ground that the width sweeps, as one ring: up the left side and down the right.
std::vector<GroundPoint> sweptRing(std::span<const GroundPoint> points, Metres width)
{
    std::vector<GroundPoint> left;
    std::vector<GroundPoint> right;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const GroundPoint along = points[std::min(index + 1, points.size() - 1)] - points[index > 0 ? index - 1 : 0];
        if (along == GroundPoint())
            continue;
        const GroundPoint aside = rightOf(along) * (width.value / 2);
        left.push_back(points[index] - aside);
        right.push_back(points[index] + aside);
    }
    left.insert(left.end(), right.rbegin(), right.rend());
    return left;
}

/// From a ground point to the painter's coordinates.
using GroundMapping = std::function<QPointF(GroundPoint)>;

/// Ground beside or behind the camera is brought just ahead of it, which is far below any picture.
QPointF inPicture(const Camera& camera, GroundPoint point)
{
    constexpr float nearest = 0.2F;
    return toQt(pictureAt(camera, {point.x, std::max(point.y, nearest)}).value_or(PicturePoint()));
}

QPainterPath sweptPath(std::span<const GroundPoint> points, Metres width, const GroundMapping& map)
{
    QPolygonF polygon;
    for (const GroundPoint point : sweptRing(points, width))
        polygon.append(map(point));
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

void paintRibbon(QPainter& painter, const RouteDrawing& route, const GroundMapping& map)
{
    if (route.points.size() < 2)
        return;
    const bool isChosen = route.style == RouteStyle::Chosen;
    const QColor colour = routeColour(route.style);
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::SolidLine};
    const QPainterPath path = sweptPath(route.points, route.width, map);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, withAlpha(colour, isChosen ? 115 : 45));
    // The dark line under the edge keeps it visible on pale ground.
    painter.strokePath(path, QPen(QColor(0, 0, 0, 70), 3));
    painter.strokePath(path, QPen(isChosen ? QColor(Qt::white) : colour, 1.5, dashes[indexOf(route.style)]));
    if (route.lit.size() > 1) {
        const QPainterPath lit = sweptPath(route.lit, route.width, map);
        painter.fillPath(lit, QColor(255, 255, 255, 110));
        painter.strokePath(lit, QPen(Qt::white, 2.5));
    }
    if (const auto end = sweptRing(route.points.last(2), {route.width.value * 1.2F});
        route.endsAtStop && !end.empty()) {
        painter.setPen(QPen(Theme::dark().danger, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(map(end[1]), map(end[2]));
    }
}

void paintHatching(QPainter& painter, const QPainterPath& area, const QColor& colour)
{
    painter.fillPath(area, withAlpha(colour, 40));
    painter.fillPath(area, QBrush(withAlpha(colour, 130), Qt::BDiagPattern));
}

QColor colourFromAbove(const Place& place)
{
    if (place.cover == Cover::Unseen || place.cover == Cover::AssumedClear)
        return Qt::transparent;
    return withAlpha(levelColour(place.level), place.cover == Cover::Hidden ? 95 : 255);
}

/// From the camera to the bonnet line, as wide as the picture's lower edge.
QPainterPath stripOnGround(const Camera& camera, cv::Size picture)
{
    const cv::Point2f corner(cv::Point(picture.width, picture.height));
    const auto left = groundAt(camera, {0, corner.y});
    const auto right = groundAt(camera, corner);
    QPainterPath strip;
    if (left && right)
        strip.addRect(QRectF(QPointF(left->x, 0), QPointF(right->x, bonnetRange(camera, picture).value)));
    return strip;
}

} // namespace

std::span<const GroundPoint> pointsOf(const Route& route, const Leg& leg)
{
    return std::span(route.points).subspan(leg.firstPoint, leg.lastPoint - leg.firstPoint + 1);
}

QColor routeColour(RouteStyle style)
{
    constexpr std::array<QRgb, 4> colours{0x3D8BFF, 0xFFFFFF, 0xB8BFCC, 0xFF7AD9};
    return colours[indexOf(style)];
}

QPainterPath routeOutline(std::span<const GroundPoint> points, Metres width, const Camera& camera)
{
    return sweptPath(points, width, [&](GroundPoint point) { return inPicture(camera, point); });
}

void paintRoute(QPainter& painter, const RouteDrawing& route, const Camera& camera, cv::Size picture,
                const QTransform& toView)
{
    painter.save();
    painter.setClipRect(toView.mapRect(QRectF(0, 0, picture.width, picture.height)), Qt::IntersectClip);
    paintRibbon(painter, route, [&](GroundPoint point) { return toView.map(inPicture(camera, point)); });
    painter.restore();
}

void paintAssumedStrip(QPainter& painter, const Camera& camera, cv::Size picture, const QTransform& toView)
{
    if (camera.bonnetRow >= static_cast<float>(picture.height))
        return;
    QPainterPath strip;
    strip.addRect(QRectF(QPointF(0, camera.bonnetRow), QPointF(picture.width, picture.height)));
    painter.fillPath(toView.map(strip), QColor(0, 0, 0, 60));
    paintHatching(painter, toView.map(strip), Qt::white);
}

AboveView::AboveView(const QRectF& rect) : m_rect(rect)
{
    const double pixelsPerMetre = std::max(rect.height(), 1.0) / (planningRange.value + 2);
    m_transform.translate(rect.center().x(), rect.bottom()).scale(pixelsPerMetre, -pixelsPerMetre);
}

QPointF AboveView::toView(GroundPoint point) const
{
    return m_transform.map(toQt(point));
}

GroundPoint AboveView::toGround(QPointF position) const
{
    const QPointF point = m_transform.inverted().map(position);
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

void AboveView::paintGround(QPainter& painter, const GroundGrid& grid, const Theme& theme) const
{
    QImage cells(grid.size().width, grid.size().height, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < cells.height(); ++row) {
        auto* const line = reinterpret_cast<QRgb*>(cells.scanLine(row));
        const short* const regions = grid.regions()[row];
        const uchar* const covers = grid.covers()[row];
        for (int column = 0; column < cells.width(); ++column) {
            const bool isLikeLast =
                column > 0 && regions[column] == regions[column - 1] && covers[column] == covers[column - 1];
            line[column] =
                isLikeLast ? line[column - 1] : qPremultiply(colourFromAbove(grid.place({column, row})).rgba());
        }
    }
    const GroundPoint half(GroundGrid::cellSize / 2, GroundGrid::cellSize / 2);
    painter.save();
    painter.setClipRect(m_rect, Qt::IntersectClip);
    painter.fillRect(m_rect, theme.window);
    paintHatching(painter, m_transform.map(stripOnGround(grid.camera(), grid.pictureSize())), theme.dimText);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(m_transform, true);
    painter.drawImage(
        QRectF(toQt(grid.centreOf({0, 0}) - half), toQt(grid.centreOf({cells.width(), cells.height()}) - half)), cells);
    painter.restore();
}

void AboveView::paintGround(QPainter& painter, std::span<const Outline> outlines, const Camera& camera,
                            cv::Size picture, const Theme& theme) const
{
    painter.save();
    painter.setClipRect(m_rect, Qt::IntersectClip);
    painter.fillRect(m_rect, theme.window);
    painter.setRenderHint(QPainter::Antialiasing);
    // Each outline is cut where the view ends, since the horizon has no place on the ground.
    const double furthestRow = inPicture(camera, {0, furthestRange.value}).y();
    QPainterPath shown;
    shown.addRect(QRectF(QPointF(0, furthestRow), QPointF(picture.width, picture.height)));
    for (const Outline& outline : outlines) {
        QPainterPath path;
        for (const std::vector<Pixel>& chain : outline.chains) {
            QPolygonF polygon;
            for (const Pixel pixel : chain)
                polygon.append({pixel.x + 0.5, pixel.y + 0.5});
            path.addPolygon(polygon);
            path.closeSubpath();
        }
        path = path.intersected(shown);
        for (int index = 0; index < path.elementCount(); ++index) {
            const cv::Point2d corner(path.elementAt(index).x, path.elementAt(index).y);
            const QPointF position = toView(groundAt(camera, corner).value_or(GroundPoint()));
            path.setElementPositionAt(index, position.x(), position.y());
        }
        painter.fillPath(path, withAlpha(levelColour(outline.level), outline.level >= impassableLevel ? 150 : 255));
    }
    paintHatching(painter, m_transform.map(stripOnGround(camera, picture)), theme.dimText);
    painter.restore();
}

void AboveView::paintRoute(QPainter& painter, const RouteDrawing& route) const
{
    painter.save();
    painter.setClipRect(m_rect, Qt::IntersectClip);
    paintRibbon(painter, route, [this](GroundPoint point) { return toView(point); });
    painter.restore();
}

void AboveView::paintScaleBar(QPainter& painter, const Theme& theme) const
{
    constexpr int metres = 5;
    const QPointF start = m_rect.bottomLeft() + QPointF(8, -8);
    painter.save();
    painter.setFont(figureFont(11));
    painter.setPen(QPen(theme.dimText, 1.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawText(start - QPointF(0, 6), QObject::tr("%1 m, from above").arg(metres));
    painter.drawLine(start, start + QPointF(metres * m_transform.m11(), 0));
    painter.restore();
}

} // namespace beliefnet
