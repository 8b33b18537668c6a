// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/exhibit.h"

#include "model/engine/gathering.h"
#include "model/formats/files.h"
#include "model/formats/frame_reader.h"
#include "model/wording/route_wording.h"
#include "views/paint/explanation_painter.h"
#include "views/paint/graph_painter.h"
#include "views/paint/overlay.h"
#include "views/paint/route_painter.h"

#include <QPainter>

namespace beliefnet {
namespace {

RouteDrawing drawingOf(const Exhibit& exhibit)
{
    return {.points = exhibit.route.points,
            .width = exhibit.plan->grid.vehicle().width,
            .endsAtStop = exhibit.route.blocker.has_value()};
}

/// The two that do most to move the region's level the way that it went.
std::vector<RegionId> tellingNeighbours(const Exhibit& exhibit)
{
    constexpr double smallestShift = 0.25;
    const auto explanation = exhibit.frame.explanation(exhibit.region.value());
    if (!explanation || explanation->level == explanation->baseline)
        return {};
    const double way = explanation->recipe == Recipe::Refined && explanation->level < explanation->baseline ? -1 : 1;
    std::vector<RegionId> regions;
    for (const GatheredTerm& thing : gatherByThing(*explanation)) {
        const std::vector<RegionId>& about = explanation->nodes[thing.source].regions;
        if (regions.size() < 2 && !about.empty() && way * thing.contribution >= smallestShift)
            regions.push_back(about.front());
    }
    return regions;
}

/// The frame without its small regions and the neighbours that matter little, so that its graph reads from afar.
AssessedFrame thinnedFrame(const Exhibit& exhibit)
{
    const Segmentation& segmentation = exhibit.frame.segmentation();
    const auto labelled = std::make_shared<LabelledFrame>(*exhibit.frame.labelled);
    for (const RegionId id : labelled->listedRegions())
        labelled->regions[indexOf(id)].isListed = exhibit.frame.classId(id) != unlabelledClass &&
                                                  (exhibit.frame.level(id) == keepClearLevel ||
                                                   segmentation.region(id).pixels > segmentation.size().area() / 50);
    if (exhibit.region) {
        std::erase_if(labelled->regions[indexOf(*exhibit.region)].context.neighbours,
                      [telling = tellingNeighbours(exhibit)](const Neighbour& one) {
                          return std::ranges::count(telling, one.region) == 0;
                      });
    }
    AssessedFrame frame = exhibit.frame;
    frame.labelled = labelled;
    return frame;
}

/// A badge would hide a far person altogether, so it goes over the head.
void uncoverPeople(PictureGraph& graph, const AssessedFrame& frame, const QTransform& toView)
{
    for (PictureGraph::Node& node : graph.nodes) {
        const double head = toView.map(QPointF(0, frame.segmentation().region(node.region).bounds.y)).y();
        const QPointF lift(0, head - node.radius - 2 - node.centre.y());
        if (frame.role(node.region) != Role::Mobile || head < 4 * node.radius)
            continue;
        node.centre += lift;
        if (!node.captionRect.isNull())
            node.captionRect.moveBottom(node.centre.y() - node.radius - 4);
        for (PictureGraph::Edge& edge : graph.edges) {
            if (edge.to == node.region)
                edge.line.setP2(node.centre);
            if (edge.from == node.region)
                edge.line.setP1(node.centre);
        }
    }
}

void outlineRegion(QPainter& painter, const Segmentation& segmentation, RegionId region, const QTransform& toView)
{
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const std::vector<Pixel>& chain : segmentation.outline(region)) {
        QPolygonF polygon;
        for (const Pixel pixel : chain)
            polygon.append(toView.map(QPointF(pixel.x + 0.5, pixel.y + 0.5)));
        painter.drawPolygon(polygon);
    }
}

} // namespace

QString Exhibit::reason() const
{
    if (!region)
        return QObject::tr("No region is chosen.");
    // Where a label only agrees with the model, the model's reason says more.
    const auto explanation = frame.explanation(*region);
    if (explanation && explanation->level == frame.labelled->region(*region).labelLevel())
        return ExplanationWording(*explanation, frame.ontology(), frame.precision()).summary();
    return reasonForLevel(frame, *region);
}

QString Exhibit::source() const
{
    if (!level())
        return {};
    const Assessment& assessment = frame.assessment(*region);
    const auto& label = frame.labelled->region(*region).countingLabel;
    if (!label || !label->level) {
        return frame.model->beliefCount() == 0
                   ? QObject::tr("Nothing learnt")
                   : QObject::tr("The model is %1% sure").arg(qRound(assessment.confidence() * 100));
    }
    const QString labelled =
        QObject::tr("Labelled %1 by %2").arg(QString::number(label->level->value()), label->author);
    if (label->level != level())
        return QObject::tr("%1, below a red line").arg(labelled);
    return assessment.level
               ? QObject::tr("%1; the model says %2").arg(labelled, QString::number(assessment.level->value()))
               : labelled;
}

QString Exhibit::routeSummary() const
{
    const QString summary = RouteWording(frame.ontology(), frame.precision()).summary(route);
    return route.found ? QObject::tr("Route: %1").arg(summary) : capitalised(summary);
}

Result<Exhibit> makeExhibit(const Snapshot& snapshot, FrameIndex index, std::optional<Pixel> pixel)
{
    const QString& path = snapshot.dataset().frame(index).picture;
    const auto frame = assessFrame(snapshot, index);
    const auto picture = frame.and_then([&](const AssessedFrame&) { return readPicture(path); });
    if (!picture)
        return failure(picture.error());
    if (frame->segmentation().size() != cv::Size(picture->width(), picture->height()))
        return fileFailure(path, QObject::tr("the picture changed while it was being read"));
    const auto plan = std::make_shared<const FramePlan>(planFrame(snapshot, *frame));
    return Exhibit{*frame, *picture,    blendOverlay(*picture, *frame),
                   plan,   plan->route, pixel ? frame->segmentation().regionAt(*pixel) : frame->mainGround()};
}

QString tagsPhrase(const FrameTags& tags)
{
    QStringList phrases;
    for (const auto& [key, value] : tags.asKeyValueRange())
        phrases.append(tagPhrase({key.toStdString(), value.toStdString()}));
    return phrases.join(" · ");
}

void paintExhibit(QPainter& painter, const Exhibit& exhibit, const QRectF& rect, ExhibitLook look)
{
    const Segmentation& segmentation = exhibit.frame.segmentation();
    const QRectF viewport({}, rect.size() / look.markScale);
    const QTransform toView = fitting(QSizeF(segmentation.size().width, segmentation.size().height), viewport);
    paintInside(painter, rect, [&](QPainter& inside) {
        inside.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        inside.translate(rect.topLeft());
        inside.scale(look.markScale, look.markScale);
        inside.drawImage(viewport, look.hasOverlay ? exhibit.overlay : exhibit.picture);
        if (exhibit.region)
            outlineRegion(inside, segmentation, *exhibit.region, toView);
        paintAssumedStrip(inside, exhibit.plan->grid.camera(), segmentation.size(), toView);
        paintRoute(inside, drawingOf(exhibit), exhibit.plan->grid.camera(), segmentation.size(), toView);
        if (look.hasOverlay) {
            const GraphRequest request{.target = exhibit.region, .toView = toView, .viewport = viewport};
            PictureGraph graph = layOutGraph(thinnedFrame(exhibit), request);
            uncoverPeople(graph, exhibit.frame, toView);
            paintGraph(inside, graph, {});
        }
    });
}

void paintExhibitFromAbove(QPainter& painter, const Exhibit& exhibit, const QRectF& rect, const Theme& theme)
{
    const AboveView view(rect);
    paintInside(painter, rect, [&](QPainter& inside) {
        view.paintGround(inside, exhibit.plan->grid, theme);
        view.paintRoute(inside, drawingOf(exhibit));
    });
    view.paintScaleBar(painter, theme);
}

void paintExhibitExplanation(QPainter& painter, const Exhibit& exhibit, const QRectF& room, const Theme& theme,
                             double largestScale)
{
    constexpr std::size_t top = 4;
    const auto explanation = exhibit.region ? exhibit.frame.explanation(*exhibit.region) : std::nullopt;
    if (!explanation)
        return;
    const ExplanationWording wording(*explanation, exhibit.frame.ontology(), exhibit.frame.precision());
    const ExplanationLayout layout = layOutExplanation(
        explanationBoxes(wording, topTerms(*explanation, top), exhibit.frame.scale(), std::set<NodeIndex>()),
        room.width() / largestScale);
    painter.save();
    painter.setTransform(fitting(layout.size, room, largestScale), true);
    paintExplanation(painter, layout, theme);
    painter.restore();
}

} // namespace beliefnet
