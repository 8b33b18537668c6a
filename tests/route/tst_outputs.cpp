// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/formats/nav2_map.h"
#include "model/formats/route_file.h"
#include "model/formats/table.h"
#include "model/formats/terrain_files.h"
#include "tests/route/field.h"
#include "tests/support/support.h"
#include "views/paint/route_painter.h"

#include <QPainter>

namespace beliefnet::test {

/// Files and pictures of routes.
class RouteOutputsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_scratch;
    Field m_field = Field("trail_hardcore_smooth")
                        .lay("water_puddle_large", {-4, 6, 2, 2})
                        .lay("unlabelled", {2, 6, 2, 2})
                        .stand("agent_person_pedestrian", {8, 12}, 0.5F, 1.8F)
                        .stand("vegetation_tree_single", {-6, 12}, 1, 5);

    /// Reads a map as Nav2's map server does: x is ahead, y is left, and the picture's top row is the largest y.
    static int mapValue(const QString& yamlPath, double x, double y)
    {
        const QString yaml = must(readText(yamlPath));
        const auto keys =
            QRegularExpression(R"(mode: raw\nresolution: (\S+)\norigin: \[(\S+), (\S+), 0.0\].*image: '(.*)')",
                               QRegularExpression::DotMatchesEverythingOption)
                .match(yaml);
        const QImage image(QFileInfo(yamlPath).dir().filePath(keys.captured(4)));
        const double resolution = keys.captured(1).toDouble();
        return qGray(image.pixel(qFloor((x - keys.captured(2).toDouble()) / resolution),
                                 image.height() - 1 - qFloor((y - keys.captured(3).toDouble()) / resolution)));
    }

    static QImage painted(QSize size, const std::function<void(QPainter&)>& paint)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return image;
    }

private slots:
    void nav2MapsNeverFreeTheUnknown()
    {
        const QString costs = m_scratch.filePath("map.yaml");
        const QString speeds = m_scratch.filePath("map_speed.yaml");
        QCOMPARE(must(writeNav2Maps(m_field.grid(), costs)).size(), 5);
        struct Expected {
            double ahead, left;
            int cost, speed;
        };
        for (const auto& [ahead, left, cost, speed] : {
                 Expected{7, 0, 10, 90},   // gravel
                 Expected{7, 3, 60, 25},   // the puddle
                 Expected{7, -3, 100, 1},  // unlabelled
                 Expected{11, -7, 100, 1}, // within the stand-off
                 Expected{16, 8, 255, 1},  // behind the tree
                 Expected{3, 10, 255, 1},  // out of view
                 Expected{1, 0, 10, 50},   // assumed clear
             }) {
            QCOMPARE(mapValue(costs, ahead, left), cost);
            QCOMPARE(mapValue(speeds, ahead, left), speed);
        }
        const QString settings = must(readText(m_scratch.filePath("map_params.yaml")));
        QVERIFY(settings.contains("track_unknown_space: true") && settings.contains("trinary_costmap: false"));
        VERIFY_CONTAINS(errorOf(writeNav2Maps(m_field.grid(), m_scratch.filePath("map.png"))), "must be .yaml");
        VERIFY_CONTAINS(errorOf(writeNav2Maps(m_field.grid(), m_scratch.filePath("none/map.yaml"))), "none/map.pgm");
    }

    void jsonAndCsvHoldTheRoute()
    {
        const GroundGrid grid = m_field.grid();
        const RouteRecord reached{"a", planRoute(grid, {GroundPoint(-2.5F, 7.5F)}), grid.camera(), {}};
        const RouteRecord blocked{"b", planRoute(grid, {GroundPoint(3, 7)}), grid.camera(), {}};
        const QJsonArray json = QJsonDocument::fromJson(routesJson({reached, blocked}, standardOntology())).array();
        QCOMPARE(json[0]["found"], true);
        QVERIFY(json[0]["blocked_by"].isNull());
        QCOMPARE(json[0]["legs"].toArray().last()["class"], "water_puddle_large");
        VERIFY_NEAR(json[0]["legs"][0]["length_m"].toDouble(), reached.route.legs[0].length.value, 0.001);
        QCOMPARE(json[1]["found"], false);
        QCOMPARE(json[1]["blocked_by"], "unlabelled");

        const QString path = m_scratch.filePath("routes.csv");
        must(writeBytes(path, routesCsv({reached}, standardOntology())));
        const Table table = must(readTable(path, {"frame", "right_m", "ahead_m"}));
        QCOMPARE(static_cast<std::size_t>(table.rows.size()), reached.route.points.size());
        QCOMPARE(table.rows.last().cells.join(u' '), "a -2.5 7.5 170 151 2 water_puddle_large 6 true ");
    }

    void routeIsDrawnAtTheVehiclesWidth()
    {
        const std::vector<GroundPoint> points{{0, 0}, {0, 6}, {0, 12}};
        const QImage image = painted({1024, 600}, [&](QPainter& painter) {
            paintRoute(painter, {points, {1.5F}}, Field::usualCamera, {512, 272}, QTransform::fromScale(2, 2));
        });
        // At 6 m, on row 164, 0.75 m is 32 pixels.
        const auto isPainted = [&](int x, int y) { return image.pixelColor(2 * x, 2 * y) != Qt::black; };
        QVERIFY(isPainted(256 - 30, 164) && isPainted(256 + 30, 164) && isPainted(256, 270));
        QVERIFY(!isPainted(256 - 35, 164) && !isPainted(256 + 35, 164) && !isPainted(256, 128) && !isPainted(256, 280));
    }

    void viewFromAboveIsTheSameFromGridAndOutlines()
    {
        const GroundGrid grid = m_field.grid();
        std::vector<AboveView::Outline> outlines;
        for (const RegionRating& rating : grid.ratings()) {
            const auto id = static_cast<RegionId>(&rating - grid.ratings().data());
            if (rating.role != Role::Background)
                outlines.push_back({m_field.inspector().segmentation.outline(id), rating.level});
        }
        const AboveView view({0, 0, 400, 300});
        const Theme& theme = Theme::dark();
        QVERIFY(cv::norm(view.toGround(view.toView({-3, 7})) - GroundPoint(-3, 7)) < 1e-4);
        for (const QImage& image :
             {painted({400, 300}, [&](QPainter& painter) { view.paintGround(painter, grid, theme); }),
              painted({400, 300}, [&](QPainter& painter) {
                  view.paintGround(painter, outlines, grid.camera(), grid.pictureSize(), theme);
              })}) {
            const auto colourAt = [&](GroundPoint point) { return image.pixel(view.toView(point).toPoint()); };
            QCOMPARE(colourAt({-3, 7}), levelColour(Level(6)).rgb());
            QCOMPARE(colourAt({0, 15}), levelColour(Level(1)).rgb());
            QCOMPARE(colourAt({3, 7}), levelColour({}).rgb());
            QCOMPARE(colourAt({10, 5}), theme.window.rgb());
        }
    }
};

const bool outputsRegistered = registerTest<RouteOutputsTest>("outputs");

} // namespace beliefnet::test

#include "tst_outputs.moc"
