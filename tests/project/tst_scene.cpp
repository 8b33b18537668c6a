// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_readers.h"
#include "model/formats/frame_reader.h"
#include "model/formats/terrain_files.h"
#include "model/scene/instance_graph.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class SceneTest : public QObject
{
    Q_OBJECT

    enum Source : SourceClass { Unlabelled, Trail, Grass, Puddle, Tree, Person, Sky, SourceCount };

    /// Trail, seen from 1.5 m with the horizon at row 0: row r is 768 / r metres ahead.
    static Frame blankFrame(cv::Size size = {1024, 544})
    {
        Frame frame{cv::Mat4b(size, cv::Vec4b::all(128)), cv::Mat1b(size, Trail)};
        for (const char* name : {"unlabelled", "trail_soil_smooth", "vegetation_grass_low", "water_puddle_small",
                                 "vegetation_tree_dense", "agent_person_pedestrian", "background_sky_open"})
            frame.legend.push_back(classNamed(name));
        frame.camera = {.fx = 512, .fy = 512, .cx = 512, .cy = 0, .calibrated = true};
        return frame;
    }

    static Frame speckledFrame(Random& random, cv::Size size, int patches)
    {
        Frame frame = blankFrame(size);
        const auto below = [&](int limit) { return static_cast<int>(random.below(indexOf(limit))); };
        for (int patch = 0; patch < patches; ++patch) {
            const int largest = patch < patches / 6 ? size.height / 2 : size.height / 20;
            const cv::Rect rect(below(size.width), below(size.height), 1 + below(largest), 1 + below(largest));
            frame.mask(rect & cv::Rect({}, size)) = static_cast<SourceClass>(below(SourceCount));
        }
        return frame;
    }

    static std::vector<ClassId> maskClasses(const Scene& scene)
    {
        std::vector<ClassId> classes;
        for (const Region& region : scene.segmentation.regions)
            classes.push_back(region.maskClass);
        return classes;
    }

    /// Each pixel's 8-connected patch, by flood fill, numbered in reading order.
    static cv::Mat1i floodFilled(const cv::Mat1b& mask)
    {
        cv::Mat1i patches(mask.size(), -1);
        int count = 0;
        for (int index = 0; index < mask.size().area(); ++index) {
            const Pixel seed(index % mask.cols, index / mask.cols);
            if (patches(seed) >= 0)
                continue;
            for (std::vector pending{seed}; !pending.empty();) {
                const Pixel pixel = pending.back();
                pending.pop_back();
                if (!cv::Rect({}, mask.size()).contains(pixel) || patches(pixel) >= 0 || mask(pixel) != mask(seed))
                    continue;
                patches(pixel) = count;
                for (int around = 0; around < 9; ++around)
                    pending.push_back(pixel + Pixel(around % 3 - 1, around / 3 - 1));
            }
            ++count;
        }
        return patches;
    }

private slots:
    void papersWorkedExample()
    {
        Scene scene;
        for (const Position& position : {Position(1, 1, 0), Position(100, 50, 300), Position(11, 4, 0)}) {
            Footprints& footprints = scene.footprints.emplace_back();
            footprints.lying.add(Extent(position));
            footprints.standing.add(Extent(position));
            scene.segmentation.regions.push_back({.anchor = Pixel(qRound(position.x()), -qRound(position.y()))});
        }
        scene.measurements.resize(3);
        const std::vector classes{classNamed("vegetation_grass_low"), classNamed("vegetation_tree"),
                                  classNamed("water_puddle")};
        const Tags tags{{"season", "winter"}, {"weather", "light_rain"}};
        const InstanceGraph graph(scene, classes, tags, standardOntology());
        QCOMPARE(qRound(graph.gap(RegionId{0}, RegionId{1}).value), 320);
        QCOMPARE(qRound(graph.gap(RegionId{0}, RegionId{2}).value), 10);
        QCOMPARE(graph.relation(RegionId{0}, RegionId{1}), Relation::HighRight);

        const Context context = graph.context(RegionId{0}, {30});
        QCOMPARE(context.neighbours.size(), 1U);
        QCOMPARE(context.neighbours[0].classId, classNamed("water_puddle"));
        QVERIFY(context.tags == tags);
        QVERIFY(context.nearest(classNamed("vegetation_tree"), standardOntology()));
    }

    void patchesMatchAFloodFill()
    {
        Random random(1);
        for (int trial = 0; trial < 30; ++trial) {
            cv::Mat1b mask(23, 30 + trial);
            for (auto& value : mask)
                value = random.below(10) < 6 ? 0 : static_cast<SourceClass>(random.below(3));
            const cv::Mat1i expected = floodFilled(mask);
            const Patches patches = findPatches(mask, {});
            for (auto pixel = expected.begin(); pixel != expected.end(); ++pixel)
                QCOMPARE(static_cast<int>(patches.image.ownerAt(pixel.pos().x, pixel.pos().y)), *pixel);
        }
    }

    void hazardsAreNeverAbsorbed()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Frame frame = speckledFrame(random, {320, 200}, 240);
            const Segmentation segmentation = measureScene(frame, standardOntology()).value().segmentation;
            int absorbed = 0;
            for (auto source = frame.mask.begin(); source != frame.mask.end(); ++source) {
                const SourceClass becomes =
                    segmentation.region(segmentation.regionAt(source.pos()).value()).sourceClass;
                absorbed += becomes == *source ? 0 : 1;
                if (*source == Puddle || *source == Tree || *source == Person)
                    QCOMPARE(becomes, *source);
                if (*source == Sky)
                    QVERIFY(becomes == Sky || becomes == Tree || becomes == Person);
            }
            QVERIFY(absorbed > 0);
            for (const Region& region : segmentation.regions) {
                QCOMPARE(&segmentation.region(segmentation.regionAt(region.anchor).value()), &region);
                QCOMPARE(frame.mask(region.anchor), region.sourceClass);
            }
        }
    }

    void onlyTinyUnlabelledGapsAreFilled()
    {
        Frame frame = blankFrame();
        const cv::Rect distantAndTiny(100, 30, 4, 4);
        const cv::Rect distant(200, 30, 10, 10);
        const cv::Rect nearby(200, 500, 18, 18);
        const cv::Rect nearbyAndLarge(400, 500, 25, 25);
        for (const cv::Rect& gap : {distantAndTiny, distant, nearby, nearbyAndLarge})
            frame.mask(gap) = Unlabelled;
        const Segmentation segmentation = measureScene(frame, standardOntology()).value().segmentation;
        const auto sourceAt = [&](const cv::Rect& gap) {
            return segmentation.region(segmentation.regionAt(gap.tl()).value()).sourceClass;
        };
        QCOMPARE(sourceAt(distantAndTiny), Trail);
        QCOMPARE(sourceAt(distant), Unlabelled);
        QCOMPARE(sourceAt(nearby), Trail);
        QCOMPARE(sourceAt(nearbyAndLarge), Unlabelled);
    }

    void uprightThingsStandAtTheirFoot()
    {
        Frame frame = blankFrame();
        frame.mask(cv::Rect(500, 20, 24, 172)) = Person; // Feet 4 m ahead; the head hides ground at 38 m.
        frame.mask(cv::Rect(470, 60, 30, 36)) = Puddle;  // From 8 m ahead, touching the person in the picture.
        const Scene scene = measureScene(frame, standardOntology()).value();
        const auto classes = maskClasses(scene);
        const Tags tags;
        const InstanceGraph graph(scene, classes, tags, standardOntology());
        VERIFY_NEAR(graph.gap(*scene.segmentation.regionAt({510, 100}), *scene.segmentation.regionAt({480, 70})).value,
                    4.0, 0.06);
    }

    void gapsErrOnTheNearSide()
    {
        Random random(2);
        for (int trial = 0; trial < 20; ++trial) {
            Frame frame = blankFrame();
            const auto within = [&](int low, int high) { return static_cast<int>(random.between(low, high)); };
            const std::array rects{cv::Rect(within(0, 400), within(100, 480), 60, 40),
                                   cv::Rect(within(500, 900), within(100, 480), 60, 40)};
            std::array<std::vector<cv::Point2d>, 2> points;
            for (std::size_t side = 0; side < 2; ++side) {
                frame.mask(rects[side]) = side == 0 ? Grass : Puddle;
                for (int row = rects[side].y; row <= rects[side].br().y; ++row) {
                    for (int column = rects[side].x; column <= rects[side].br().x; column += 4)
                        points[side].emplace_back((column - 512) * 1.5 / row, 768.0 / row);
                }
            }
            double truth = 1e9;
            for (const cv::Point2d& one : points[0]) {
                for (const cv::Point2d& other : points[1])
                    truth = std::min(truth, cv::norm(one - other));
            }
            const Scene scene = measureScene(frame, standardOntology()).value();
            const auto classes = maskClasses(scene);
            const Tags tags;
            const double gap =
                InstanceGraph(scene, classes, tags, standardOntology()).gap(RegionId{1}, RegionId{2}).value;
            QVERIFY(gap <= truth + 1e-4);
            VERIFY_NEAR(gap, truth, 0.3);
        }
    }

    void sampleDepthAgreesWithFlatGroundOnTheTrail()
    {
        const Dataset sample = must(readDataset(sampleDriveFolder));
        const DecodedFrame decoded = must(readFrame(sample, FrameIndex{0}, standardOntology()));
        QVERIFY(sample.isGenerated);
        const Position position = Ground(decoded.frame, standardOntology()).position({560, 328});
        VERIFY_NEAR(position.z(), 768 / 128.5, 0.05);
        VERIFY_NEAR(position.y(), 0, 0.02);
    }

    void tooManyRegionsAreRefused()
    {
        Frame frame = blankFrame();
        for (int index = 0; index < 6000; ++index)
            frame.mask(index / 100 * 4, index % 100 * 4) = Person;
        QVERIFY(!measureScene(frame, standardOntology()));
    }
};

const bool sceneRegistered = registerTest<SceneTest>("scene");

} // namespace beliefnet::test

#include "tst_scene.moc"
