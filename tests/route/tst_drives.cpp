// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/frame_reader.h"
#include "model/project/each_frame.h"
#include "model/project/routing.h"
#include "model/project/set_up.h"
#include "model/wording/route_wording.h"
#include "tests/route/inspector.h"
#include "tests/sample_generator/ground.h"
#include "tests/support/support.h"

#include <ctime>

namespace beliefnet::test {

/// Routes on the Yamaha frames and on the sample drive.
class DrivesTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_scratch;
    std::map<SetUp, std::unique_ptr<Project>> m_yamaha;

    std::unique_ptr<Project> makeProject(const QString& folder, SetUp setUp) const
    {
        const QString path = m_scratch.filePath(QUuid::createUuid().toString(QUuid::Id128) + projectSuffix);
        must(createProject(folder, path, setUp));
        return must(Project::open(path, Access::Read));
    }

    const Snapshot& yamaha(SetUp setUp = SetUp::Train)
    {
        if (!m_yamaha.contains(setUp))
            m_yamaha[setUp] = makeProject(yamahaPath(""), setUp);
        return m_yamaha[setUp]->snapshot();
    }

    /// The promises, read from the frame's levels and labels alone.
    static Inspector inspectorOf(const AssessedFrame& frame, const Dataset& dataset)
    {
        Inspector inspector{frame.segmentation(), frame.labelled->scene->camera};
        for (const Region& region : frame.segmentation().regions) {
            const auto id = static_cast<RegionId>(inspector.verdicts.size());
            const int level = frame.level(id).value_or(impassableLevel).value();
            const std::string& name = frame.ontology().name(frame.classId(id));
            const bool mayBePerson =
                dataset.legend[region.sourceClass].name == "obstacle" && name == "obstacle" && region.pixels >= 400;
            inspector.verdicts.push_back({level >= 9 || frame.role(id) == Role::Upright,
                                          name == "unlabelled" || name == "background_ego_body" || region.isSpeck,
                                          level == 10 || mayBePerson});
        }
        return inspector;
    }

    struct Planned {
        AssessedFrame frame;
        Route route;

        QString ending() const { return RouteWording(frame.ontology(), frame.precision()).ending(route); }
        bool comesWithin(double metresOfItsSide, Pixel pixel) const
        {
            return Inspector{frame.segmentation(), frame.labelled->scene->camera}.reaches(
                route.points, 0.8 + metresOfItsSide, frame.segmentation().regionAt(pixel).value());
        }
    };

    Planned plan(const QString& number, SetUp setUp = SetUp::Train)
    {
        const Snapshot& snapshot = yamaha(setUp);
        const AssessedFrame frame = must(assessFrame(snapshot, must(snapshot.dataset().findFrame("iid" + number))));
        return {frame, planRoute(groundGridOf(frame, snapshot.dataset(), {}))};
    }

    /// Processor time, which other programs on the machine do not add to.
    static double millisecondsFor(const std::function<void()>& work)
    {
        const std::clock_t start = std::clock();
        work();
        return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

private slots:
    void promisesHoldOnEveryFrame_data()
    {
        QTest::addColumn<SetUp>("setUp");
        QTest::addColumn<int>("leastLongRoutes");
        QTest::newRow("no labels") << SetUp::ListFrames << 432;
        QTest::newRow("labels, trained") << SetUp::Train << 456;
    }

    void promisesHoldOnEveryFrame()
    {
        SKIP_WITHOUT_YAMAHA();
        QFETCH(SetUp, setUp);
        QFETCH(int, leastLongRoutes);
        const Snapshot& snapshot = yamaha(setUp);
        const auto check = [&](FrameIndex index) {
            const AssessedFrame frame = must(assessFrame(snapshot, index));
            const GroundGrid grid = groundGridOf(frame, snapshot.dataset(), {});
            const Route usual = planRoute(grid);
            std::vector<Route> routes = planAlternatives(grid, {}, usual);
            routes.insert(routes.end(), {usual, planRoute(grid, {.caution = fastest}),
                                         planRoute(grid, {.caution = safest}), planRoute(grid, {GroundPoint(2, 15)})});
            const Inspector inspector = inspectorOf(frame, snapshot.dataset());
            QString breaches = usual.worstLevel() > Level(6) ? "drives on level 7 or 8" : "";
            for (const Route& route : routes)
                breaches += inspector.brokenPromise(route.points, 1.6, 2);
            return std::pair(breaches, usual.found && usual.length() >= Metres{8});
        };
        QStringList breaches;
        int longRoutes = 0;
        forEachFrame(snapshot.dataset().frameIndices(), check, [&](FrameIndex index, const auto& outcome) {
            if (!outcome.first.isEmpty())
                breaches.append(snapshot.dataset().frame(index).name + u' ' + outcome.first);
            longRoutes += outcome.second ? 1 : 0;
            return true;
        });
        qInfo("%d frames have a route of 8 m or more", longRoutes);
        QCOMPARE(snapshot.dataset().frameCount(), 480U);
        QCOMPARE(breaches.join(u'\n'), "");
        QVERIFY(longRoutes >= leastLongRoutes);
    }

    void waitsForPeople()
    {
        SKIP_WITHOUT_YAMAHA();
        for (const char* number : {"000165", "000166", "000435"}) {
            QVERIFY(!plan(number).route.found);
            VERIFY_CONTAINS(plan(number).ending(), "wait: person");
        }
        VERIFY_CONTAINS(plan("000166", SetUp::ListFrames).ending(), "wait: obstacle");
    }

    void passesAPersonAtTheStandOff()
    {
        SKIP_WITHOUT_YAMAHA();
        const Planned planned = plan("000005");
        QCOMPARE(planned.route.ending, Ending::Range);
        QVERIFY(!planned.comesWithin(2, {357, 213}));
    }

    void stopsForUnlabelledGround()
    {
        SKIP_WITHOUT_YAMAHA();
        VERIFY_CONTAINS(plan("000732").ending(), "no route: unlabelled ground");
    }

    void staysOutOfPuddlesAndBushes()
    {
        SKIP_WITHOUT_YAMAHA();
        for (const auto& [number, puddle] : {std::pair("000511", Pixel(834, 411)), {"000659", {163, 461}}}) {
            const Planned planned = plan(number);
            QCOMPARE(planned.route.ending, Ending::Range);
            QVERIFY2(!planned.comesWithin(0, puddle), number);
        }
        QVERIFY(!plan("000009").comesWithin(0, {298, 302}));
        const Planned beforeScrub = plan("000170");
        QVERIFY(!beforeScrub.route.found);
        QVERIFY(beforeScrub.route.worstLevel() < Level(7) && beforeScrub.route.length() < Metres{3});
    }

    void straddlesTheGrassStrip()
    {
        SKIP_WITHOUT_YAMAHA();
        for (const char* number : {"001135", "001310"}) {
            const Planned planned = plan(number);
            QVERIFY2(planned.route.length() > Metres{15}, number);
            for (const Leg& leg : planned.route.legs)
                QCOMPARE(planned.frame.ontology().name(leg.place.classId), "trail_hardcore_smooth");
        }
    }

    void specksOnTheBonnetBlockNothing()
    {
        SKIP_WITHOUT_YAMAHA();
        for (const char* number : {"000423", "000559"})
            QVERIFY2(plan(number).route.found && plan(number).route.length() >= Metres{8}, number);
    }

    /// The truth is the route's length by the depth map, which the planner does not read.
    void sampleLengthsAgreeWithDepth()
    {
        const auto project = makeProject(sampleDriveFolder, SetUp::ListFrames);
        int compared = 0;
        double worst = 0;
        for (const FrameIndex index : project->dataset().frameIndices()) {
            const AssessedFrame frame = must(assessFrame(project->snapshot(), index));
            const DecodedFrame decoded = must(readFrame(project->dataset(), index, frame.ontology()));
            const Ground ground(decoded.frame, frame.ontology());
            const Route route = planRoute(groundGridOf(frame, project->dataset(), {}));
            if (route.length() < Metres{4})
                continue;
            // A metre at a time, so that whole pixels add no zigzag, and not on grass, whose depth is that of its tips.
            GroundPoint reached;
            double truth = 0;
            std::size_t lastRow = 0;
            for (std::size_t row = 30; row < route.points.size(); row += 10) {
                const Position position =
                    ground.position(pixelAt(ground.camera(), frame.segmentation().size(), route.points[row]).value());
                if (std::abs(position.y()) < 0.03F) {
                    const GroundPoint point(position.x(), position.z());
                    truth += cv::norm(point - std::exchange(reached, point));
                    lastRow = row;
                }
            }
            double planned = route.length().value;
            for (std::size_t row = lastRow + 1; row < route.points.size(); ++row)
                planned -= cv::norm(route.points[row] - route.points[row - 1]);
            worst = std::max(worst, std::abs(planned / truth - 1));
            ++compared;
        }
        qInfo("%d routes, at most %.1f%% off", compared, 100 * worst);
        QVERIFY(compared >= 20 && worst <= 0.05);
    }

    /// The truth is the length of the trail's middle line in the generator's world, for the routes that stay on it.
    void sampleLengthsAgreeWithTheTrail()
    {
        const auto project = makeProject(sampleDriveFolder, SetUp::ListFrames);
        const auto trailAt = [](double along) { return sample::Ground::besideTrail(0, along); };
        int compared = 0;
        double worst = 0;
        for (const FrameIndex index : project->dataset().frameIndices()) {
            const double start = 4.0 * static_cast<double>(indexOf(index));
            const sample::Camera camera{trailAt(start) + sample::Vec3{0, sample::Camera::height, 0},
                                        normalised(trailAt(start + 5) - trailAt(start))};
            const AssessedFrame frame = must(assessFrame(project->snapshot(), index));
            const GroundGrid grid = groundGridOf(frame, project->dataset(), {});
            for (const int metres : {6, 12, 18}) {
                double truth = 0;
                for (int step = 1; step <= 10 * metres; ++step) {
                    const sample::Vec3 point = trailAt(start + 0.1 * step);
                    truth += std::hypot(point.x - trailAt(start + 0.1 * (step - 1)).x, 0.1);
                }
                const sample::Vec3 goal = camera.project(trailAt(start + metres));
                const Route route = must(planRouteToPixel(frame, grid, {cvFloor(goal.x), cvFloor(goal.y)}, {}));
                const auto isTrail = [&](const Leg& leg) { return grid.ratings()[indexOf(*leg.place.region)].isTrack; };
                if (route.found && std::ranges::all_of(route.legs, isTrail)) {
                    worst = std::max(worst, std::abs(route.length().value / truth - 1));
                    ++compared;
                }
            }
        }
        qInfo("%d routes, at most %.1f%% off", compared, 100 * worst);
        QVERIFY(compared >= 35 && worst <= 0.05);
    }

    void replanningIsQuick()
    {
        SKIP_WITHOUT_YAMAHA();
        const Snapshot& snapshot = yamaha();
        std::map<std::string, std::vector<double>> times;
        for (const FrameIndex index : snapshot.dataset().frameIndices()) {
            const AssessedFrame frame = must(assessFrame(snapshot, index));
            std::optional<GroundGrid> grid;
            Route route;
            times["grid"].push_back(millisecondsFor([&] { grid = groundGridOf(frame, snapshot.dataset(), {}); }));
            times["default goal"].push_back(millisecondsFor([&] { route = planRoute(*grid); }));
            times["waypoint"].push_back(millisecondsFor([&] { planRoute(*grid, {{}, GroundPoint(1, 8)}); }));
            times["alternatives"].push_back(millisecondsFor([&] { planAlternatives(*grid, {}, route); }));
        }
        const auto percentile = [&](const std::string& name, std::size_t share) {
            std::ranges::sort(times[name]);
            return times[name][(times[name].size() - 1) * share / 100];
        };
        for (const auto& [name, samples] : times)
            qInfo("%s: median %.1f ms, slowest %.1f ms", name.c_str(), percentile(name, 50), percentile(name, 100));
#ifdef NDEBUG
        QVERIFY(percentile("default goal", 99) <= 10 && percentile("waypoint", 99) <= 10);
#endif
    }
};

const bool drivesRegistered = registerTest<DrivesTest>("drives");

} // namespace beliefnet::test

#include "tst_drives.moc"
