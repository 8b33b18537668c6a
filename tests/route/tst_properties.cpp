// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/route/lattice.h"
#include "model/route/trace.h"
#include "tests/route/field.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Seeded scenes, cameras, vehicles and requests.
class RoutePropertiesTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    float between(double lowest, double highest)
    {
        return static_cast<float>(lowest + m_random.bounded(highest - lowest));
    }
    std::string oneOf(const std::vector<std::string>& names) { return names[m_random.bounded(quint32(names.size()))]; }
    GroundPoint anyPoint(float furthest) { return {between(-furthest / 3, furthest / 3), between(3, furthest)}; }

    Field anyField(float furthest)
    {
        Camera camera = Field::usualCamera;
        camera.height.value = between(1.2, 2.4);
        camera.horizonRow = between(70, 120);
        camera.bonnetRow = between(240, 280);
        camera.cx = between(230, 280);
        Field field(oneOf({"vegetation_grass_low", "vegetation_grass_tall", "vegetation_complex_medium"}), camera);
        field.lay("trail_soil_smooth", {between(-3, -1), 0, between(3, 6), between(8, 40)});
        for (int count = m_random.bounded(7); count > 0; --count) {
            field.lay(oneOf({"water_puddle_large", "trail_mud_deep", "water_stream_deep", "unlabelled", "trail_paved"}),
                      {anyPoint(furthest), cv::Size2f(between(0.05, 3), between(0.05, 3))});
        }
        for (int count = m_random.bounded(5); count > 0; --count) {
            field.stand(oneOf({"vegetation_tree_single", "obstacle_rock_small", "agent_person_pedestrian"}),
                        anyPoint(furthest + 4), between(0.05, 1), between(0.05, 2));
        }
        return field;
    }

    Vehicle anyVehicle() { return {{between(0.4, 2.4)}, between(1, 12), {between(0, 3)}, {between(1, 9)}}; }

    /// Tries every sequence of steering, and keeps each cell's lowest cost.
    static void tryAll(const Lattice& lattice, float steering, const Lattice::Arrival& at, int stepsLeft,
                       std::map<std::pair<int, int>, float>& lowest)
    {
        float& best = lowest.try_emplace({at.cell.x, at.cell.y}, at.cost).first->second;
        best = std::min(best, at.cost);
        for (int shift = at.shift - 1; stepsLeft > 0 && shift <= at.shift + 1; ++shift) {
            const float cost = at.cost + lattice.stepCost(at.cell, shift) + (shift == at.shift ? 0 : steering);
            if (std::isfinite(cost))
                tryAll(lattice, steering, {at.cell + Cell(shift, lattice.rowsPerStage()), shift, cost}, stepsLeft - 1,
                       lowest);
        }
    }

    static QString flawOf(const Route& route, const GroundGrid& grid, const Inspector& inspector)
    {
        const Vehicle& vehicle = grid.vehicle();
        if (route.points.empty())
            return route.found ? "is found, but empty" : "";
        if (cv::norm(route.points.front()) > 1e-4)
            return "starts away from the camera";
        if (tightestTurn(route.points) < 0.99 * vehicle.turningRadius.value)
            return QString("turns within %1 m").arg(tightestTurn(route.points));
        if (!traceRoute(grid, route.points).keepsPromises())
            return "fails its own trace";
        std::size_t next = 0;
        for (const Leg& leg : route.legs) {
            if (std::exchange(next, leg.lastPoint) != leg.firstPoint || leg.place.cover != Cover::Drivable)
                return "has a bad leg";
        }
        if (next + 1 != route.points.size())
            return "has points beyond its legs";
        return inspector.brokenPromise(route.points, vehicle.width.value, vehicle.standOff.value);
    }

private slots:
    void everyRouteKeepsThePromises()
    {
        int found = 0;
        int waits = 0;
        int alternatives = 0;
        for (quint32 seed = 1; seed <= 400; ++seed) {
            m_random.seed(seed);
            Field field = anyField(20);
            const GroundGrid grid = field.grid(anyVehicle());
            const Caution caution{between(0, 1)};
            for (const RouteRequest& request :
                 {RouteRequest{{}, {}, caution}, RouteRequest{anyPoint(24), {}, caution},
                  RouteRequest{{}, anyPoint(12), caution}, RouteRequest{anyPoint(24), anyPoint(8), caution}}) {
                const Route chosen = planRoute(grid, request);
                QVERIFY(chosen == planRoute(grid, request));
                QCOMPARE(chosen.blocker.has_value(), chosen.ending == Ending::Difficult ||
                                                         chosen.ending == Ending::Blocked ||
                                                         chosen.ending == Ending::Wait);
                std::vector<Route> routes{chosen};
                if (!request.goal && !request.waypoint) {
                    QVERIFY(chosen.worstLevel() <= Level(6));
                    std::ranges::copy(planAlternatives(grid, request, chosen), std::back_inserter(routes));
                }
                for (const Route& route : routes) {
                    const QString flaw = flawOf(route, grid, field.inspector());
                    QVERIFY2(flaw.isEmpty(), qPrintable(QString("seed %1 %2").arg(seed).arg(flaw)));
                }
                found += chosen.found ? 1 : 0;
                waits += chosen.ending == Ending::Wait ? 1 : 0;
                alternatives += static_cast<int>(routes.size()) - 1;
            }
        }
        qInfo("%d routes found, %d waits, %d alternatives", found, waits, alternatives);
        QVERIFY(found > 500 && waits > 50 && alternatives > 50);
    }

    void searchEqualsBruteForce()
    {
        constexpr int steps = 10;
        std::size_t compared = 0;
        for (quint32 seed = 1; seed <= 60; ++seed) {
            m_random.seed(seed);
            const GroundGrid grid = anyField(7).grid(anyVehicle());
            const Caution caution{between(0, 1)};
            Lattice lattice(grid, costMapsOf(grid, {caution}), steeringCost(caution));
            lattice.sweep(lattice.start().y + steps * lattice.rowsPerStage());
            if (lattice.arrivals().empty())
                continue;
            std::map<std::pair<int, int>, float> lowest;
            tryAll(lattice, steeringCost(caution), {lattice.start()}, steps, lowest);
            QCOMPARE(lattice.arrivals().size(), lowest.size());
            for (const Lattice::Arrival& arrival : lattice.arrivals()) {
                VERIFY_NEAR(arrival.cost, lowest.at({arrival.cell.x, arrival.cell.y}), 1e-4 * arrival.cost);
                // The path that it gives back must be one that has that cost.
                const auto cells = lattice.pathTo(arrival).cells;
                float cost = 0;
                int shift = 0;
                for (std::size_t index = 1; index < cells.size(); ++index) {
                    const int turn = std::exchange(shift, cells[index].x - cells[index - 1].x);
                    QVERIFY(std::abs(turn - shift) <= 1);
                    cost += lattice.stepCost(cells[index - 1], shift) + (turn == shift ? 0 : steeringCost(caution));
                }
                QCOMPARE(cells.front(), lattice.start());
                VERIFY_NEAR(cost, arrival.cost, 1e-4 * arrival.cost);
            }
            compared += lowest.size();
        }
        qInfo("%zu cells compared", compared);
        QVERIFY(compared > 5000);
    }

    void extremeVehiclesAndGoalsAreSafe()
    {
        Field field = Field("trail_paved_smooth").stand("agent_person_pedestrian", {9, 19}, 0.5F, 1.8F);
        for (const Vehicle& vehicle : {smallestVehicle, largestVehicle, Vehicle{{3}, 1, {0}, {20}}}) {
            const GroundGrid grid = field.grid(vehicle);
            for (const GroundPoint point : {GroundPoint(), {0, -5}, {1e9F, 1e9F}, {-21, 0.1F}, {0, 21.4F}}) {
                QCOMPARE(flawOf(planRoute(grid, {point}), grid, field.inspector()), "");
                QCOMPARE(flawOf(planRoute(grid, {{}, point}), grid, field.inspector()), "");
            }
        }
        QVERIFY(!(Vehicle{.width = {std::nanf("")}}).isValid());
    }

    void inspectorCatchesEachBreach()
    {
        Field field = Field("trail_paved_smooth")
                          .paint("obstacle_rock_small", {250, 200, 1, 1})
                          .stand("agent_person_pedestrian", {-4, 10}, 0.5F, 1.8F);
        const auto verdictOn = [&](GroundPoint from, GroundPoint to) {
            std::vector<GroundPoint> line;
            for (int step = 0; step <= 100; ++step)
                line.push_back(from + (to - from) * step / 100);
            return field.inspector().brokenPromise(line, 1.6, 2);
        };
        QCOMPARE(verdictOn({0, 0}, {0, 6}), "drives over 250,200");
        VERIFY_CONTAINS(verdictOn({-1.2F, 8}, {-1.2F, 12}), "too close");
        QCOMPARE(verdictOn({3, 3}, {3, 8}), "leaves the picture");
        QCOMPARE(verdictOn({1, 3}, {1, 15}), "");
    }
};

const bool propertiesRegistered = registerTest<RoutePropertiesTest>("properties");

} // namespace beliefnet::test

#include "tst_properties.moc"
