// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/page_figures.h"

#include "views/canvas/picture_view.h"
#include "views/common/figure_menu.h"
#include "views/common/style.h"
#include "views/explanation/explanation_view.h"
#include "views/paint/explanation_painter.h"
#include "views/region/probability_chart.h"
#include "views/route/above_map.h"
#include "views/route/timeline.h"
#include "views/study/plot_style.h"

#include <QMenu>

namespace beliefnet {
namespace {

void offerPicture(PictureView& view, Workbench& bench)
{
    const auto source = [&view, &focus = bench.focus()]() -> std::optional<Figure> {
        if (!focus.frame())
            return std::nullopt;
        return widgetFigure(view, view.toView().mapRect(focus.picture().rect()) & view.rect());
    };
    offerFigure(view, QObject::tr("picture"), source, [&view, &routes = bench.routes()](QMenu& menu, QPoint position) {
        if (!routes.plan())
            return;
        const GroundGrid& grid = routes.plan()->grid;
        const QPoint pixel = view.toView().inverted().map(position);
        if (const auto goal = groundAtPixel(grid.camera(), grid.pictureSize(), {pixel.x(), pixel.y()}))
            menu.addAction(QObject::tr("Set the goal here"), &menu, [&routes, goal] { routes.setGoal(goal); });
    });
}

void offerExplanation(ExplanationView& view, const Focus& focus)
{
    offerFigure(*view.viewport(), QObject::tr("explanation"), [&]() -> std::optional<Figure> {
        if (!focus.explanation())
            return std::nullopt;
        const AssessedFrame& frame = *focus.frame();
        return explanationFigure({*focus.explanation(), frame.ontology(), frame.precision()}, view.shownTerms(),
                                 frame.scale());
    });
}

/// In the window, the buttons below the bars are their axis.
Figure probabilityFigure(QCustomPlot& plot)
{
    constexpr double axisHeight = 28;
    const QSizeF size = plot.size();
    return {size + QSizeF(0, axisHeight), [&plot, size](QPaintDevice& device) {
                QCPPainter painter(&device);
                painter.setMode(QCPPainter::pmVectorized);
                painter.fillRect(QRectF({}, size + QSizeF(1, axisHeight + 1)), themeOf(plot).card);
                plot.toPainter(&painter);
                for (const Level level : allLevels)
                    paintLevelBadge(painter, {plot.xAxis->coordToPixel(level.value()), size.height() + axisHeight / 2},
                                    10, level);
            }};
}

} // namespace

void offerPageFigures(QWidget& page, Workbench& bench)
{
    for (PictureView* view : page.findChildren<PictureView*>())
        offerPicture(*view, bench);
    for (ExplanationView* view : page.findChildren<ExplanationView*>())
        offerExplanation(*view, bench.focus());
    for (AboveMap* map : page.findChildren<AboveMap*>())
        offerFigure(*map, QObject::tr("route"), [map] { return widgetFigure(*map, map->rect()); });
    for (Timeline* line : page.findChildren<Timeline*>())
        offerFigure(*line, QObject::tr("timeline"), [line] { return widgetFigure(*line, line->rect()); });
    for (QCustomPlot* plot : page.findChildren<QCustomPlot*>()) {
        offerFigure(*plot, QObject::tr("chart"), [plot] {
            return qobject_cast<ProbabilityChart*>(plot->parent()) ? probabilityFigure(*plot) : plotFigure(*plot);
        });
    }
}

} // namespace beliefnet
