// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/files.h"
#include "model/formats/nav2_map.h"
#include "model/formats/route_file.h"
#include "model/project/routing.h"
#include "model/wording/route_wording.h"

#include <QFileInfo>

namespace beliefnet {
namespace {

Result<Caution> cautionFrom(const QString& text)
{
    const QMap<QString, Caution> named{{"fastest", fastest}, {"balanced", balanced}, {"safest", safest}};
    if (named.contains(text))
        return named[text];
    bool isNumber = false;
    if (const Caution caution{text.toFloat(&isNumber)}; isNumber && fastest <= caution && caution <= safest)
        return caution;
    return failure(
        QObject::tr("--prefer must be fastest, balanced, safest or a number from 0 to 1, not \"%1\"").arg(text));
}

Result<Route> planAsAsked(const AssessedFrame& frame, const GroundGrid& grid, Caution stored,
                          const QCommandLineParser& options)
{
    const auto caution = options.isSet("prefer") ? cautionFrom(options.value("prefer")) : stored;
    if (!caution)
        return failure(caution.error());
    RouteRequest request{.caution = *caution};
    if (options.isSet("via")) {
        const auto waypoint =
            pixelOption(options, "via").and_then([&](Pixel pixel) { return groundPointOf(frame, pixel); });
        if (!waypoint)
            return failure(waypoint.error());
        request.waypoint = *waypoint;
    }
    if (!options.isSet("to"))
        return planRoute(grid, request);
    return pixelOption(options, "to").and_then([&](Pixel pixel) {
        return planRouteToPixel(frame, grid, pixel, request);
    });
}

Result<> writeRoute(const RouteRecord& record, const Ontology& ontology, const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (path.isEmpty())
        return print(routeJson(record, ontology));
    if (ending != "json" && ending != "csv")
        return fileFailure(path, QObject::tr("the ending must be .json or .csv"));
    return writeBytes(path, ending == "csv" ? routesCsv({record}, ontology) : routeJson(record, ontology));
}

Result<> routeFrame(Project& project, const Invocation& invocation)
{
    const QCommandLineParser& options = invocation.options;
    if (!options.isSet("frame"))
        return failure(QObject::tr("route needs --frame F"));
    const auto frame = project.dataset().findFrame(options.value("frame")).and_then([&](FrameIndex index) {
        return assessFrame(project.snapshot(), index);
    });
    if (!frame)
        return failure(frame.error());
    warn(frame->warnings);
    const GroundGrid grid = groundGridOf(*frame, project.dataset(), project.contents().routeSettings.vehicle);
    const auto route = planAsAsked(*frame, grid, project.contents().routeSettings.caution, options);
    if (!route)
        return failure(route.error());
    if (options.isSet("nav2")) {
        if (const auto written = writeNav2Maps(grid, options.value("nav2")); !written)
            return failure(written.error());
    }
    const QString reason = RouteWording(frame->ontology(), frame->precision()).ending(*route);
    return writeRoute({project.dataset().frame(frame->index).name, *route, grid.camera(), reason}, frame->ontology(),
                      options.value("output"));
}

} // namespace

QList<Command> routeCommands()
{
    return {{"route",
             {"PROJECT"},
             QObject::tr("Plan a route in one frame, and print it as JSON."),
             {{"frame", QObject::tr("The frame."), "F"},
              {"to", QObject::tr("The goal's pixel; by default, as far ahead as is sensible."), "X,Y"},
              {"via", QObject::tr("A pixel to pass on the way."), "X,Y"},
              {"prefer", QObject::tr("fastest, balanced, safest, or 0 to 1; by default, the project's."), "HOW"},
              {"output", QObject::tr("Write .json or .csv instead of printing."), "FILE"},
              {"nav2", QObject::tr("Also write a Nav2 cost map and speed mask, named after this .yaml."), "FILE"}},
             onProject(Access::Read, Needs::Frames, routeFrame)}};
}

} // namespace beliefnet
