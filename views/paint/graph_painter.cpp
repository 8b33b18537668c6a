// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/graph_painter.h"

#include <QPainter>
#include <ranges>

namespace beliefnet {
namespace {

constexpr double targetRadius = 18;
constexpr double neighbourRadius = 13;
constexpr double bystanderRadius = 10;

QRectF around(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

/// Finds room for captions, first come first served.
class CaptionPlacer
{
public:
    CaptionPlacer(const PictureGraph& graph, const GraphRequest& request)
        : m_viewport(request.viewport.adjusted(3, 3, -3, -3))
    {
        m_taken.push_back(request.reserved);
        for (const PictureGraph::Node& node : graph.nodes)
            m_taken.push_back(around(node.centre, {2 * node.radius, 2 * node.radius}));
    }

    QRectF beside(const PictureGraph::Node& node)
    {
        if (node.caption.isEmpty() || !m_viewport.adjusted(-4, -4, 4, 4).contains(node.centre))
            return {};
        const QSizeF size = pillSize(node.caption);
        const double across = node.radius + 4 + size.width() / 2;
        const double down = node.radius + 4 + size.height() / 2;
        const double further = down + size.height() + 3;
        return firstFree(node.centre, size,
                         {{0, down},
                          {0, -down},
                          {across, 0},
                          {-across, 0},
                          {across, down},
                          {-across, down},
                          {across, -down},
                          {-across, -down},
                          {0, further},
                          {0, -further}});
    }

    QRectF along(const PictureGraph::Edge& edge)
    {
        const QPointF step = (edge.line.p2() - edge.line.p1()) / 6;
        if (edge.caption.isEmpty() || !m_viewport.contains(edge.line.center()))
            return {};
        return firstFree(edge.line.center(), pillSize(edge.caption), {{}, step, -step});
    }

private:
    QRectF firstFree(QPointF centre, QSizeF size, std::initializer_list<QPointF> offsets)
    {
        for (const QPointF offset : offsets) {
            QRectF rect = around(centre + offset, size);
            rect.moveLeft(std::max(m_viewport.left(), std::min(rect.left(), m_viewport.right() - rect.width())));
            if (m_viewport.contains(rect) &&
                std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(rect); }))
                return m_taken.emplace_back(rect);
        }
        return {};
    }

    QRectF m_viewport;
    std::vector<QRectF> m_taken;
};

/// Steps a badge aside from those placed before it.
QPointF freeCentre(const PictureGraph& graph, QPointF wanted, const QRectF& viewport)
{
    for (const QPointF step :
         {QPointF(), QPointF(0, -1), QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -2)}) {
        const QPointF centre = wanted + step * 1.6 * neighbourRadius;
        const auto isTooNear = [&](const PictureGraph::Node& node) {
            return QLineF(node.centre, centre).length() < node.radius + neighbourRadius;
        };
        const bool staysInView =
            step.isNull() || viewport.contains(around(centre, {2 * neighbourRadius, 2 * neighbourRadius}));
        if (staysInView && std::ranges::none_of(graph.nodes, isTooNear))
            return centre;
    }
    return wanted;
}

QString changePhrase(std::optional<Level> before, std::optional<Level> after)
{
    const auto number = [](std::optional<Level> level) {
        return level ? QString::number(level->value()) : QString("?");
    };
    return QObject::tr("model %1 → %2").arg(number(before), number(after));
}

/// The target, its neighbours from the nearest, then the rest: the order in which captions get their room. A crowded
/// frame shows only the nearest neighbours, and the largest regions in view.
std::vector<RegionId> nodeOrder(const AssessedFrame& frame, const GraphRequest& request)
{
    constexpr std::size_t mostNeighbours = 40;
    constexpr std::size_t mostOthers = 80;
    std::vector<RegionId> order;
    if (request.target) {
        order.push_back(*request.target);
        for (const Neighbour& neighbour : frame.labelled->region(*request.target).context.neighbours) {
            if (order.size() <= mostNeighbours)
                order.push_back(neighbour.region);
        }
    }
    std::vector<RegionId> others;
    for (const RegionId id : frame.labelled->listedRegions()) {
        // Hatching says enough of a small unlabelled patch.
        const bool isWorthABadge = frame.level(id) || (frame.isBlind() && frame.classId(id) != unlabelledClass) ||
                                   frame.segmentation().region(id).pixels > frame.segmentation().size().area() / 50;
        if (isWorthABadge && std::ranges::find(order, id) == order.end())
            others.push_back(id);
    }
    if (others.size() > mostOthers) {
        std::ranges::stable_sort(others, std::greater{}, [&](RegionId id) {
            const Region& region = frame.segmentation().region(id);
            return std::pair(request.viewport.contains(request.toView.map(QPointF(region.anchor.x, region.anchor.y))),
                             region.pixels);
        });
        others.resize(mostOthers);
    }
    order.insert(order.end(), others.begin(), others.end());
    std::erase_if(order, [&](RegionId id) { return frame.role(id) == Role::Background; });
    return order;
}

} // namespace

std::optional<RegionId> PictureGraph::regionAt(QPointF position) const
{
    for (const Node& node : nodes) {
        if (QLineF(node.centre, position).length() <= node.radius || node.captionRect.contains(position))
            return node.region;
    }
    return std::nullopt;
}

PictureGraph layOutGraph(const AssessedFrame& frame, const GraphRequest& request)
{
    const auto centreOf = [&](RegionId id) {
        const Pixel anchor = frame.segmentation().region(id).anchor;
        const QPointF centre = request.toView.map(QPointF(anchor.x + 0.5, anchor.y + 0.5));
        const QRectF room = request.viewport.adjusted(targetRadius, request.reserved.bottom() + targetRadius,
                                                      -targetRadius, -targetRadius);
        if (!request.viewport.contains(centre) || !room.isValid())
            return centre;
        return QPointF(std::clamp(centre.x(), room.left(), room.right()),
                       std::clamp(centre.y(), room.top(), room.bottom()));
    };
    const std::vector<Neighbour> none;
    const auto& neighbours = request.target ? frame.labelled->region(*request.target).context.neighbours : none;

    PictureGraph graph;
    for (const RegionId id : nodeOrder(frame, request)) {
        const LabelledRegion& region = frame.labelled->region(id);
        const auto neighbour = std::ranges::find(neighbours, id, &Neighbour::region);
        const bool isTarget = id == request.target;
        const bool isInGraph =
            isTarget || neighbour != neighbours.end() || (request.wholeFrame && region.classId() != unlabelledClass);
        QStringList caption;
        if (isInGraph)
            caption << classPhrase(region.classId(), frame.ontology());
        if (neighbour != neighbours.end() && !request.wholeFrame) {
            caption << gapPhrase(neighbour->gap, frame.precision());
            // In a crowd, the edge's direction has to say it.
            if (neighbours.size() <= 4)
                caption << relationPhrase(neighbour->relation);
        }
        if (const auto before = request.levelsBefore.find(id); before != request.levelsBefore.end())
            caption << changePhrase(before->second, frame.assessment(id).level);
        if (const auto carried = request.carried.find(id); carried != request.carried.end())
            caption << QObject::tr("carried %1").arg(carried->second.level.value());
        const double radius = isInGraph ? neighbourRadius : bystanderRadius;
        graph.nodes.push_back({id, freeCentre(graph, centreOf(id), request.viewport), isTarget ? targetRadius : radius,
                               frame.level(id), region.labelLevel() ? BadgeShape::Label : BadgeShape::Model,
                               caption.join(" · ")});

        for (const Neighbour& other : region.context.neighbours) {
            const bool isDrawn =
                request.wholeFrame && isInGraph && !isTarget && other.region != request.target && id < other.region;
            if (isTarget || isDrawn) {
                graph.edges.push_back({id,
                                       other.region,
                                       {},
                                       1.0 - other.gap.value / region.context.tau.value,
                                       request.wholeFrame ? gapPhrase(other.gap, frame.precision()) : QString()});
            }
        }
    }
    const auto nodeOf = [&](RegionId id) { return std::ranges::find(graph.nodes, id, &PictureGraph::Node::region); };
    std::erase_if(graph.edges, [&](const PictureGraph::Edge& edge) { return nodeOf(edge.to) == graph.nodes.end(); });
    for (PictureGraph::Edge& edge : graph.edges)
        edge.line = {nodeOf(edge.from)->centre, nodeOf(edge.to)->centre};
    CaptionPlacer placer(graph, request);
    for (PictureGraph::Node& node : graph.nodes)
        node.captionRect = placer.beside(node);
    for (PictureGraph::Edge& edge : graph.edges)
        edge.captionRect = placer.along(edge);
    return graph;
}

void paintGraph(QPainter& painter, const PictureGraph& graph, const std::vector<RegionId>& lit)
{
    const auto isLit = [&](RegionId id) { return std::ranges::find(lit, id) != lit.end(); };
    const QColor highlight = Theme::dark().accent;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const PictureGraph::Edge& edge : graph.edges) {
        const bool isEdgeLit = isLit(edge.to) || (!edge.caption.isEmpty() && isLit(edge.from));
        const double width = 0.7 + (graph.edges.size() > 8 ? 0.7 : 1.7) * edge.strength + (isEdgeLit ? 1.4 : 0);
        painter.setPen(QPen(QColor(0, 0, 0, 70), width + 1.6));
        painter.drawLine(edge.line);
        painter.setPen(QPen(isEdgeLit ? highlight : QColor(255, 255, 255, 235), width));
        painter.drawLine(edge.line);
    }
    for (const PictureGraph::Edge& edge : graph.edges) {
        if (!edge.captionRect.isNull())
            paintPill(painter, edge.captionRect, edge.caption);
    }
    for (const PictureGraph::Node& node : std::views::reverse(graph.nodes)) {
        if (isLit(node.region)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(highlight);
            painter.drawEllipse(node.centre, node.radius + 6, node.radius + 6);
        }
        paintLevelBadge(painter, node.centre, node.radius, node.level, node.shape);
        if (!node.captionRect.isNull())
            paintPill(painter, node.captionRect, node.caption);
    }
    painter.restore();
}

} // namespace beliefnet
