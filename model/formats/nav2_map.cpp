// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/nav2_map.h"

#include "model/formats/files.h"

#include <QDir>
#include <QObject>

/// Both maps are in the map server's `raw` mode, the only one in which a PGM holds both grades and unknown cells.
namespace beliefnet {
namespace {

constexpr int lethalValue = 100;
constexpr int unknownValue = 255;
/// In a speed mask 0 means "no limit", so the lowest limit is 1%.
constexpr int lowestSpeedValue = 1;

bool isWithinStandOff(const GroundGrid& grid, Cell cell)
{
    return grid.standOffClearance()(cell) <= grid.vehicle().standOff.value + GroundGrid::cellSize;
}

/// Ten for each level. Ground that is only assumed clear is not free either, but costs as level 1.
int costValue(const GroundGrid& grid, Cell cell)
{
    const Place place = grid.place(cell);
    if (place.cover == Cover::Impassable || place.cover == Cover::Unrated || isWithinStandOff(grid, cell))
        return lethalValue;
    return isPassable(place.cover) ? 10 * place.level.value_or(Level(1)).value() : unknownValue;
}

/// Per cent of the top speed. Nav2 keeps its last limit over unknown cells, so those get the lowest instead.
int speedValue(const GroundGrid& grid, Cell cell, Level assumedLevel)
{
    const Place place = grid.place(cell);
    if (!isPassable(place.cover) || isWithinStandOff(grid, cell))
        return lowestSpeedValue;
    const float share = grid.speedAt(place.level.value_or(assumedLevel)) / grid.vehicle().topSpeed;
    return std::max(lowestSpeedValue, qRound(100 * share));
}

/// The picture's columns run ahead, and its top row is furthest to the left.
QByteArray pgmOf(const GroundGrid& grid, const std::function<int(Cell)>& valueAt)
{
    const cv::Size size = grid.size();
    QByteArray bytes = QString("P5\n%1 %2\n255\n").arg(size.height).arg(size.width).toLatin1();
    for (int column = 0; column < size.width; ++column) {
        for (int row = 0; row < size.height; ++row)
            bytes.append(static_cast<char>(valueAt({column, row})));
    }
    return bytes;
}

QByteArray mapYaml(const GroundGrid& grid, const QString& imagePath)
{
    const GroundPoint corner = grid.centreOf({grid.size().width - 1, 0});
    const float half = GroundGrid::cellSize / 2;
    return QString("mode: raw\nresolution: %1\norigin: [%2, %3, 0.0]\nnegate: 0\n"
                   "occupied_thresh: 0.65\nfree_thresh: 0.196\nimage: '%4'\n")
        .arg(GroundGrid::cellSize)
        .arg(corner.y - half, 0, 'f', 2)
        .arg(-corner.x - half, 0, 'f', 2)
        .arg(QFileInfo(imagePath).fileName().replace("'", "''"))
        .toUtf8();
}

constexpr const char* nav2Settings = R"(# Merge these into Nav2's parameters.
# With its defaults, graded and unknown ground would both become free.
global_costmap:
  global_costmap:
    ros__parameters:
      track_unknown_space: true
      trinary_costmap: false
      lethal_cost_threshold: 100
# Set allow_unknown to false in the planner's plugin, too.
costmap_filter_info_server:
  ros__parameters:
    type: 1 # A speed limit in per cent.
    base: 0.0
    multiplier: 1.0
)";

} // namespace

Result<QStringList> writeNav2Maps(const GroundGrid& grid, const QString& yamlPath)
{
    const QFileInfo file(yamlPath);
    if (!QStringList{"yaml", "yml"}.contains(file.suffix(), Qt::CaseInsensitive))
        return fileFailure(yamlPath, QObject::tr("the ending must be .yaml"));
    const QString stem = yamlPath.chopped(file.suffix().size() + 1);
    constexpr Level careful{4};
    // Each picture is written before the file that names it.
    const QList<std::pair<QString, QByteArray>> files{
        {stem + ".pgm", pgmOf(grid, [&](Cell cell) { return costValue(grid, cell); })},
        {yamlPath, mapYaml(grid, stem + ".pgm")},
        {stem + "_speed.pgm", pgmOf(grid, [&](Cell cell) { return speedValue(grid, cell, careful); })},
        {stem + "_speed.yaml", mapYaml(grid, stem + "_speed.pgm")},
        {stem + "_params.yaml", nav2Settings},
    };
    QStringList paths;
    for (const auto& [path, bytes] : files) {
        if (const auto written = writeBytes(path, bytes); !written)
            return failure(written.error());
        paths.append(path);
    }
    return paths;
}

} // namespace beliefnet
