// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/terrain_files.h"
#include "model/route/trace.h"
#include "model/wording/route_wording.h"
#include "tests/route/field.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// What a driver would choose in plain scenes, and how it reads.
class PlannerTest : public QObject
{
    Q_OBJECT

    const RouteWording m_words{standardOntology(), Precision::Estimated};

    static float furthestAside(const Route& route)
    {
        return std::ranges::max(route.points, {}, [](GroundPoint point) { return std::abs(point.x); }).x;
    }

    static Field puddleField() { return Field("trail_hardcore_smooth").lay("water_puddle_large", {-0.5F, 8, 3, 3}); }

private slots:
    void projectionGoesBothWays()
    {
        const Camera& camera = Field::usualCamera;
        QCOMPARE(pictureAt(camera, {1.5F, 6}), PicturePoint(320, 164));
        QCOMPARE(groundAt(camera, {320, 164}), GroundPoint(1.5F, 6));
        QVERIFY(!groundAtPixel(camera, {512, 272}, {256, 99}) && !groundAtPixel(camera, {512, 272}, {512, 200}));
        QVERIFY(!pixelAt(camera, {512, 272}, {0, 1}) && !pictureAt(camera, {0, -1}));
        QCOMPARE(bonnetRange(camera, {512, 272}).value, 2.4F);
    }

    void openGroundIsCrossedStraight()
    {
        const Route route = planRoute(Field("trail_soil_rough").grid());
        QCOMPARE(m_words.summary(route), "about 20 m · 6 s · worst level 3");
        QCOMPARE(route.ending, Ending::Range);
        QCOMPARE(furthestAside(route), 0.0F);
        VERIFY_NEAR(route.seconds(), route.length().value / (0.6 * 6), 1e-3);
    }

    void goalAndWaypointAreMet()
    {
        const GroundGrid grid = Field("trail_soil_rough").grid();
        const Route route = planRoute(grid, {GroundPoint(2, 13.3F), GroundPoint(-1, 6)});
        QCOMPARE(route.ending, Ending::Goal);
        QVERIFY(cv::norm(route.points.back() - GroundPoint(2, 13.3F)) < 0.01);
        VERIFY_NEAR(route.points[60].x, -1, 0.35);
        QCOMPARE(planRoute(grid, {GroundPoint(0, 60)}).ending, Ending::Range);
        QCOMPARE(planRoute(grid, {GroundPoint(0, 8), GroundPoint(0, 14)}).found, false);
        QCOMPARE(planRoute(Field("trail_soil_rough").grid({.turningRadius = {20}}), {GroundPoint(3, 6)}).ending,
                 Ending::TooSharp);
    }

    void cautionTradesTimeForRisk()
    {
        const GroundGrid grid = Field("trail_hardcore_smooth").lay("trail_soil_rough", {-2, 7, 8, 1.5F}).grid();
        const Route quick = planRoute(grid, {GroundPoint(0, 15), {}, fastest});
        const Route safe = planRoute(grid, {GroundPoint(0, 15), {}, safest});
        QVERIFY(quick.seconds() < safe.seconds());
        QCOMPARE(quick.worstLevel(), Level(3));
        QCOMPARE(safe.worstLevel(), Level(1));
    }

    void defaultGoalEndsBeforeDifficultGround()
    {
        const GroundGrid grid = trackBetween("vegetation_complex_tall").lay("trail_mud_deep", {-2, 12, 4, 2}).grid();
        QCOMPARE(m_words.ending(planRoute(grid)), "ends before deep mud (level 7) 12 m ahead");
        QCOMPARE(planRoute(grid, {GroundPoint(0, 18)}).worstLevel(), Level(7));
    }

    void wheelsStraddleTheStripBetweenRuts()
    {
        const Route route = planRoute(Field("vegetation_complex_medium")
                                          .lay("trail_hardcore_smooth", {-0.9F, 0, 0.5F, 100})
                                          .lay("trail_hardcore_smooth", {0.4F, 0, 0.5F, 100})
                                          .grid());
        QCOMPARE(route.ending, Ending::Range);
        QCOMPARE(route.legs.size(), 1U);
        QCOMPARE(route.worstLevel(), Level(1));
    }

    void personIsPassedOnlyOnTheTrack()
    {
        const auto withPerson = [](Field field) {
            return planRoute(field.stand("agent_person_pedestrian", {0, 12}, 0.5F, 1.8F).grid());
        };
        const Route waiting = withPerson(trackBetween("vegetation_grass_medium"));
        QVERIFY(!waiting.found);
        QCOMPARE(m_words.summary(waiting), "wait: person 12 m ahead");
        QVERIFY(std::abs(furthestAside(waiting)) < 1);
        const Route passing = withPerson(Field("trail_paved_smooth"));
        QVERIFY(passing.found && std::abs(furthestAside(passing)) > 2.8F);
    }

    void noRouteNamesWhatBlocksIt()
    {
        const auto endingWith = [&](const std::string& name) {
            return m_words.ending(planRoute(Field("trail_soil_rough").lay(name, {-20, 3.1F, 40, 2}).grid()));
        };
        QCOMPARE(endingWith("unlabelled"), "no route: unlabelled ground 3 m ahead");
        QCOMPARE(endingWith("background_sky_open"), "no route: unseen ground 3 m ahead");
        VERIFY_CONTAINS(endingWith("water_stream_deep"), "no route: deep");
    }

    void groundBehindALowThingIsHidden()
    {
        const GroundGrid grid = Field("trail_soil_rough").stand("obstacle_wood_log", {0, 6}, 2, 0.5F).grid();
        QCOMPARE(grid.place(grid.cellAt({0, 6.1F})).cover, Cover::Impassable);
        QCOMPARE(grid.place(grid.cellAt({0, 8})).cover, Cover::Hidden);
        QCOMPARE(grid.place(grid.cellAt({0, 10})).cover, Cover::Drivable);
        QCOMPARE(grid.place(grid.cellAt({0, 1})).cover, Cover::AssumedClear);
        QCOMPARE(grid.place(grid.cellAt({8, 5})).cover, Cover::Unseen);
        QVERIFY(!planRoute(grid, {GroundPoint(0, 8)}).found);
    }

    void alternativesAreRealAndNamed()
    {
        const GroundGrid grid = puddleField().grid();
        const RouteRequest request{GroundPoint(0.5F, 18)};
        std::vector<Route> routes{planRoute(grid, request)};
        std::ranges::copy(planAlternatives(grid, request, routes[0]), std::back_inserter(routes));
        QStringList names;
        for (const Landmark& landmark : findLandmarks(grid, routes))
            names.append(m_words.name(landmark));
        QCOMPARE(names,
                 QStringList({"Left of the large puddle", "Right of the large puddle", "Through the large puddle"}));

        const GroundGrid plain = trackBetween("vegetation_grass_low").grid();
        QVERIFY(planAlternatives(plain, {}, planRoute(plain)).empty());
    }

    void whyNotNamesTheRegionThatMadeTheDifference()
    {
        const GroundGrid grid = puddleField().grid();
        const Route chosen = planRoute(grid, {GroundPoint(1, 18)});
        const Route through = planRoute(grid, {GroundPoint(1, 18), GroundPoint(1, 9.5F)});
        const RouteComparison comparison = compareRoutes(chosen, through);
        QCOMPARE(comparison.differences.front().place, grid.place(grid.cellAt({1, 9.5F})));
        VERIFY_NEAR(comparison.differences.front().extraLength.value, 3, 0.3);
        VERIFY_CONTAINS(m_words.whyNot(chosen, through),
                        "longer, and its worst level is 6 instead of 1. It drives 3 m more on large puddle (level 6)");
    }

    void traceReportsAllThatTheWidthTouches()
    {
        const GroundGrid grid = Field("trail_hardcore_smooth")
                                    .lay("water_stream_deep", {-0.2F, 5, 0.4F, 1})
                                    .lay("unlabelled", {0.3F, 8, 3, 2})
                                    .stand("agent_person_pedestrian", {-2.5F, 14}, 0.5F, 1.8F)
                                    .grid();
        const Trace trace = traceRoute(grid, std::vector<GroundPoint>{{0, 0}, {0, 0}, {std::nanf(""), 1}, {0, 30}});
        std::vector<Cover> covers;
        for (const Contact& contact : trace.contacts)
            covers.push_back(contact.place.cover);
        QCOMPARE(covers,
                 std::vector({Cover::AssumedClear, Cover::Drivable, Cover::Impassable, Cover::Unrated, Cover::Unseen}));
        VERIFY_NEAR(trace.contacts[2].length.value, 1, 0.25);
        VERIFY_NEAR(trace.route.length().value, 30, 0.01);
        QCOMPARE(m_words.place(trace.tooClose.value().place), "person");
        QVERIFY(!trace.keepsPromises());
        QVERIFY(!traceRoute(grid, {}).route.found);
    }
};

const bool plannerRegistered = registerTest<PlannerTest>("planner");

} // namespace beliefnet::test

#include "tst_planner.moc"
