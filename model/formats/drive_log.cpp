// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/drive_log.h"

#include "model/formats/files.h"
#include "model/formats/table.h"
#include "model/scene/ground.h"

#include <QObject>

namespace beliefnet {
namespace {

/// Returns whether its places are pixels.
Result<bool> checkPlaceColumns(const Table& table)
{
    if (table.columns.contains("right_m") && table.columns.contains("ahead_m"))
        return false;
    if (table.columns.contains("x") && table.columns.contains("y"))
        return true;
    return lineFailure(
        table.path, table.headerLine,
        QObject::tr("places must be right_m and ahead_m in metres, or x and y in pixels, but the columns are %1")
            .arg(table.columns.join(", ")));
}

Result<LoggedPlace> placeFrom(const Table& table, const TableRow& row, bool isPixel)
{
    const QString unit = (table.cell(row, "unit") + table.cell(row, "units")).toLower();
    const QStringList spellings =
        isPixel ? QStringList{"", "px", "pixel", "pixels"} : QStringList{"", "m", "metre", "metres", "meter", "meters"};
    if (!spellings.contains(unit)) {
        return lineFailure(
            table.path, row.line,
            QObject::tr("the unit is \"%1\", but x and y must be pixels, and right_m and ahead_m metres").arg(unit));
    }
    const auto across = table.number(row, isPixel ? "x" : "right_m");
    const auto along = table.number(row, isPixel ? "y" : "ahead_m");
    if (!across || !along)
        return failure(across ? along.error() : across.error());
    return LoggedPlace{row.line, table.cell(row, "frame"), cv::Point2d(*across, *along), isPixel};
}

Result<Outcome> outcomeFrom(const Table& table, const TableRow& row)
{
    static const QMap<QString, Outcome> outcomes{
        {"", Outcome::Crossed}, {"ok", Outcome::Crossed}, {"slipped", Outcome::Slipped}, {"stuck", Outcome::Stuck}};
    const QString word = table.cell(row, "outcome").toLower();
    if (!outcomes.contains(word))
        return lineFailure(table.path, row.line,
                           QObject::tr("outcome must be ok, slipped or stuck, not \"%1\"").arg(word));
    Outcome outcome = outcomes[word];
    for (const QString column : {"slipped", "stuck"}) {
        const QString answer = table.cell(row, column).toLower();
        if (QStringList{"yes", "y", "true", "1", "1.0"}.contains(answer))
            outcome = std::max(outcome, outcomes[column]);
        else if (!QStringList{"", "no", "n", "false", "0", "0.0"}.contains(answer))
            return lineFailure(table.path, row.line,
                               QObject::tr("%1 must be yes or no, not \"%2\"").arg(column, answer));
    }
    return outcome;
}

Result<TraversalRow> traversalFrom(const Table& table, const TableRow& row, bool isPixel)
{
    const bool isKmh = !table.columns.contains("speed_mps");
    const auto place = placeFrom(table, row, isPixel);
    const auto speed =
        place.and_then([&](const LoggedPlace&) { return table.number(row, isKmh ? "speed_kmh" : "speed_mps"); });
    if (speed && *speed < 0)
        return lineFailure(table.path, row.line, QObject::tr("the speed is below 0"));
    return speed.and_then([&](double) { return outcomeFrom(table, row); }).map([&](Outcome outcome) {
        return TraversalRow{*place, static_cast<float>(isKmh ? *speed / 3.6 : *speed), outcome};
    });
}

template <typename Row>
Result<QList<Row>> readLogRows(const Table& table, Result<Row> (*convert)(const Table&, const TableRow&, bool))
{
    return checkPlaceColumns(table).and_then([&](bool isPixel) {
        return table.convertRows([&](const TableRow& row) { return convert(table, row, isPixel); });
    });
}

} // namespace

Result<QList<LoggedPlace>> readRouteLog(const QString& path)
{
    return readTable(path, {"frame"}).and_then([](const Table& table) { return readLogRows(table, placeFrom); });
}

Result<QList<TraversalRow>> readTraversalLog(const QString& path)
{
    return readTable(path, {"frame"}).and_then([](const Table& table) -> Result<QList<TraversalRow>> {
        const auto hasAny = [&](const QStringList& names) {
            return std::ranges::any_of(names, [&](const QString& name) { return table.columns.contains(name); });
        };
        if (!hasAny({"speed_mps", "speed_kmh"}))
            return lineFailure(table.path, table.headerLine,
                               QObject::tr("the speed's column must name its unit: speed_mps or speed_kmh"));
        if (!hasAny({"outcome", "slipped", "stuck"}))
            return lineFailure(table.path, table.headerLine,
                               QObject::tr("there is no column \"outcome\", \"slipped\" or \"stuck\""));
        return readLogRows(table, traversalFrom);
    });
}

Result<GroundPoint> groundOf(const LoggedPlace& place, const Camera& camera, cv::Size picture)
{
    constexpr float widestBonnet = 3;
    const QString where = QString("%1,%2").arg(place.point.x).arg(place.point.y);
    if (place.isPixel) {
        const auto ground = cv::Rect2f({}, cv::Size2f(picture)).contains(place.point)
                                ? groundAt(camera, place.point + PicturePoint(0.5F, 0.5F))
                                : std::nullopt;
        if (!ground || ground->y > furthestRange.value)
            return failure(
                QObject::tr("the pixel %1 is out of view, or shows no ground within %2 m; are x and y in pixels?")
                    .arg(where)
                    .arg(furthestRange.value));
        return *ground;
    }
    const bool isUnderBonnet = place.point.y >= 0 && place.point.y <= bonnetRange(camera, picture).value &&
                               std::abs(place.point.x) <= widestBonnet;
    if (!isUnderBonnet && (!pixelAt(camera, picture, place.point) || place.point.y > furthestRange.value))
        return failure(QObject::tr("the point %1 is out of view, or beyond %2 m; is it in metres?")
                           .arg(where)
                           .arg(furthestRange.value));
    return place.point;
}

} // namespace beliefnet
