// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/camera_file.h"
#include "model/formats/decoding/depth_file.h"
#include "model/formats/decoding/json_file.h"
#include "model/formats/files.h"
#include "model/formats/legend_file.h"
#include "model/formats/terrain_files.h"
#include "tests/support/scratch_set.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

namespace beliefnet::test {

/// Files that other tools wrote, against the areas that those tools' own code gives.
class PublishedSamplesTest : public QObject
{
    Q_OBJECT

    static QJsonObject expectedOf(const QString& folder)
    {
        return must(readJsonObject(sharedPath("formats/" + folder + "/expected.json")))["images"].toObject();
    }

    /// The pixel edges round a class: fill rules differ by about a pixel along them.
    static int perimeterOf(const Frame& frame, SourceClass source)
    {
        cv::Mat1b inside;
        cv::copyMakeBorder(frame.mask == source, inside, 1, 1, 1, 1, cv::BORDER_CONSTANT, 0);
        return cv::countNonZero(inside.rowRange(1, inside.rows) != inside.rowRange(0, inside.rows - 1)) +
               cv::countNonZero(inside.colRange(1, inside.cols) != inside.colRange(0, inside.cols - 1));
    }

    static void copySample(const QString& from, const ScratchSet& set, const QString& to)
    {
        set.write(to, must(readBytes(sharedPath(from))));
    }

    static QString classAt(const Dataset& dataset, const Frame& frame, Pixel pixel)
    {
        return dataset.legend[frame.mask(pixel)].className;
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED("formats"); }

    void casesGiveTheirAreas_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<Layout>("layout");
        // As a share of each class's perimeter.
        QTest::addColumn<double>("tolerance");
        for (const auto& [folder, layout, tolerance] : {std::tuple("coco_instances/coco2017_subset", Layout::Coco, 0.1),
                                                        {"coco_instances/compressed_rle", Layout::Coco, 0},
                                                        {"coco_instances/datumaro_tiny", Layout::Coco, 0},
                                                        {"coco_panoptic/panopticapi_sample", Layout::Coco, 0},
                                                        {"labelme/embedded_imagedata", Layout::LabelMe, 0.5},
                                                        {"labelme/flags_only", Layout::LabelMe, 0},
                                                        {"labelme/instance_groups", Layout::LabelMe, 0.5},
                                                        {"labelme/made_windows_path_exif", Layout::LabelMe, 0},
                                                        {"labelme/primitives_with_mask", Layout::LabelMe, 0.5},
                                                        {"voc_png/labelme_export", Layout::Masks, 0},
                                                        {"yolo_seg/coco2017_subset", Layout::Yolo, 0.01},
                                                        {"yolo_seg/made_predictions_conf", Layout::Yolo, 0.01}})
            QTest::newRow(folder) << folder << layout << tolerance;
    }

    void casesGiveTheirAreas()
    {
        QFETCH(QString, folder);
        QFETCH(Layout, layout);
        QFETCH(double, tolerance);
        const QJsonObject images = expectedOf(folder);
        QVERIFY(!images.isEmpty());
        for (const QString& key : images.keys()) {
            // Its picture is not in the sample; `aCrowdIsKept` gives it one.
            if (key.endsWith("000000374545.jpg"))
                continue;
            const DatasetOptions options{.annotationFile = key.contains(u'#') ? key.section(u'#', 0, 0) : QString()};
            const Dataset dataset = must(readDataset(sharedPath("formats/" + folder), options));
            QCOMPARE(dataset.layout, layout);
            const FrameIndex index = must(dataset.findFrame(QFileInfo(key.section(u'#', -1)).completeBaseName()));
            const DecodedFrame decoded = must(readFrame(dataset, index, standardOntology()));
            const QJsonObject expected = images[key].toObject();
            QCOMPARE(decoded.picture.size(), QSize(expected["width"].toInt(), expected["height"].toInt()));
            QCOMPARE(decoded.warning.contains("a box but no outline"), expected["box_only_skipped"].toInt() > 0);
            QVERIFY(decoded.unmapped.isEmpty());

            QJsonObject wanted = expected[layout == Layout::Yolo ? "class_area_pixel_centre" : "class_area"].toObject();
            wanted.insert("ignore", wanted.take("index_255").toInt());
            const Areas areas = areasOf(dataset, decoded.frame);
            for (qsizetype source = 1; source < dataset.legend.size(); ++source) {
                const QString& name = dataset.legend[source].name;
                const qint64 area = wanted.take(name).toInt();
                QVERIFY2(std::abs(areas.value(name) - area) <=
                             tolerance * perimeterOf(decoded.frame, static_cast<SourceClass>(source)),
                         qPrintable(QString("%1, %2: %3, not %4").arg(key, name).arg(areas.value(name)).arg(area)));
            }
            for (const QString& name : wanted.keys())
                QVERIFY2(wanted[name].toInt() == 0, qPrintable(name + " is not in the legend"));
        }
    }

    void aCrowdIsKept()
    {
        const ScratchSet set;
        copySample("formats/coco_instances/coco2017_subset/instances_with_binary_mask.json", set, "instances.json");
        set.write("000000374545.jpg", ScratchSet::picture().scaled(549, 640));
        QCOMPARE(areasOf(set.read()), (Areas{{"person", 938}, {"unlabelled", 350422}}));
    }

    void instancesAreKeptApart()
    {
        const auto countIn = [](const QString& folder, const QString& frame) {
            const Dataset dataset = must(readDataset(sharedPath("formats/" + folder)));
            return instanceCount(must(readFrame(dataset, must(dataset.findFrame(frame)), standardOntology())).frame);
        };
        QCOMPARE(countIn("coco_instances/compressed_rle", "000000142238"), 18);
        // Three of the same 18 are stuff.
        QCOMPARE(countIn("coco_panoptic/panopticapi_sample", "000000142238"), 15);
        QCOMPARE(countIn("labelme/instance_groups", "2011_000025"), 3);
        QCOMPARE(countIn("voc_png/labelme_export", "2011_000025"), 3);
        QCOMPARE(countIn("yolo_seg/made_predictions_conf", "000000036086"), 2);
    }

    void anEmbeddedPictureNeedsNoFile()
    {
        const ScratchSet set;
        copySample("formats/labelme/embedded_imagedata/apc2016_obj3.json", set, "shelf.json");
        QCOMPARE(must(set.firstFrame()).picture.size(), QSize(1210, 907));
    }

    void cvatsLabelMapReadsVocMasks()
    {
        const ScratchSet set;
        copySample("formats/cvat_segmask/voc_labelmap_only/labelmap.txt", set, "labelmap.txt");
        for (const char* file : {"JPEGImages/2011_000003.jpg", "SegmentationClass/2011_000003.png"})
            copySample(QString("formats/voc_png/labelme_export/") + file, set, file);
        QCOMPARE(areasOf(set.read()),
                 (Areas{{"background", 125787}, {"bottle", 873}, {"person", 32880}, {"ignored", 9460}}));
    }

    void depthMapsGiveTheirMetres()
    {
        for (const auto& [folder, unit] :
             {std::pair("kitti_div256", 256.0), {"nyu_millimetres", 1000}, {"made_float_metres", 1}}) {
            const QJsonObject images = expectedOf(QString("depth/") + folder);
            for (const QString& file : images.keys()) {
                const auto values = readDepthFile(sharedPath(QString("formats/depth/%1/%2").arg(folder, file)));
                if (file.endsWith(".exr") || file.endsWith(".pfm")) {
                    VERIFY_CONTAINS(errorOf(values), "a depth map must be");
                    continue;
                }
                const QJsonValue expected = images[file];
                const DepthRange range = must(depthRangeOf(must(values)));
                QCOMPARE(values->size(), cv::Size(expected["width"].toInt(), expected["height"].toInt()));
                QCOMPARE(cv::countNonZero(*values), expected["valid"].toInt());
                VERIFY_NEAR(range.nearest / unit, expected["min_m"].toDouble(), 1e-4);
                VERIFY_NEAR(range.median / unit, expected["median_m"].toDouble(), 1e-4);
                VERIFY_NEAR(range.furthest / unit, expected["max_m"].toDouble(), 1e-4);
                const QJsonValue probe = expected["probe"];
                VERIFY_NEAR((*values)(probe["y"].toInt(), probe["x"].toInt()) / unit, probe["m"].toDouble(), 1e-4);
            }
        }
        VERIFY_CONTAINS(errorOf(readDepthFile(sharedPath("formats/depth/made_float_metres/inverse_8bit.png"))),
                        "lost its scale");
    }

    void probeImagesGiveTheirValues()
    {
        const QList<int> bytes{0, 1, 2, 3, 15, 255};
        for (const auto& [file, row] : {std::pair("grey8.png", bytes),
                                        {"grey8_gama.png", bytes},
                                        {"grey8_trns.png", bytes},
                                        {"größe_草.png", bytes},
                                        {"pal8.png", bytes},
                                        {"pal8_greyramp.png", bytes},
                                        {"pal8_trns.png", bytes},
                                        {"pal2bit.png", {0, 1, 2, 3, 3, 3}},
                                        {"pal1bit.png", {0, 1, 0, 1, 1, 1}},
                                        {"g16.png", {0, 1, 255, 300, 5000, 65535}}}) {
            const ScratchSet set;
            set.write("legend.txt", "0 a\n1 b\n2 c\n3 d\n15 e\n255 f\n300 g\n5000 h\n65535 i\n");
            set.write("images/a.png", ScratchSet::picture().scaled(6, 4));
            copySample(QString("formats/image_io/made_probes/") + file, set, "masks/a.png");
            const DecodedFrame decoded = must(set.firstFrame());
            QList<int> values;
            for (int x = 0; x < 6; ++x)
                values.append(set.read().legend[decoded.frame.mask(0, x)].value.value());
            QVERIFY2(values == row, file);
        }
        const cv::Mat1f floats = must(readDepthFile(sharedPath("formats/image_io/made_probes/f32.tif")));
        QCOMPARE(QList<float>(floats[0], floats[1]), (QList<float>{0, 0.5, 2.25, 300.5, 0, 0}));
        QCOMPARE(must(readDepthFile(sharedPath("formats/image_io/made_probes/g16.tif")))(0, 4), 5000);
    }

    void calibrationsGiveTheirLenses()
    {
        QCOMPARE(must(readIntrinsics(sharedPath("formats/calibration/ros_camera_info/test_calibration.yaml"))),
                 (Intrinsics{1168.68F, 1169.01F, 295.015F, 252.247F, 640, 480}));
    }

    void rugdOpensWithItsClasses()
    {
        SKIP_WITHOUT_SHARED("rugd");
        const Legend published = must(readLegendFile(sharedPath("rugd/RUGD_sample-data/RUGD_annotation-colormap.txt")));
        const Dataset dataset = must(readDataset(sharedPath("rugd")));
        QCOMPARE(dataset.layout, Layout::Rugd);
        QCOMPARE(dataset.frameCount(), 6);
        for (const FrameIndex index : dataset.frameIndices()) {
            const QImage mask(dataset.frame(index).mask);
            Areas counted;
            for (int y = 0; y < mask.height(); ++y) {
                for (int x = 0; x < mask.width(); ++x)
                    ++counted[std::ranges::find(published, mask.pixel(x, y), &LegendEntry::colour)->name];
            }
            QCOMPARE(areasOf(dataset, index), counted);
        }

        // The full download has other folders, and may lack the colour map.
        const ScratchSet set;
        copySample("rugd/RUGD_sample-data/images/creek_00001.png", set,
                   "RUGD_frames-with-annotations/creek/creek_00001.png");
        copySample("rugd/RUGD_sample-data/annotations/creek_00001.png", set, "RUGD_annotations/creek/creek_00001.png");
        QCOMPARE(set.read().legend, dataset.legend);
        QCOMPARE(areasOf(set.read()), areasOf(dataset, must(dataset.findFrame("creek_00001"))));
    }

    void rellisOpensWithItsClassesAndLens()
    {
        SKIP_WITHOUT_SHARED("rellis");
        const Dataset dataset = must(readDataset(sharedPath("rellis")));
        QCOMPARE(dataset.layout, Layout::Rellis);
        QCOMPARE(must(readDataset(sharedPath("rellis/Rellis-3D"))).legend, dataset.legend);
        const DecodedFrame decoded = must(readFrame(dataset, {}, standardOntology()));
        QCOMPARE(decoded.warning, "");
        QCOMPARE(decoded.frame.camera.fx, 2813.643275F);
        QCOMPARE(decoded.frame.camera.cy, 624.049972F);
        QImage ids(dataset.frame({}).mask);
        for (const auto& [id, className] : {std::pair(3, "vegetation_grass"),
                                            {4, "vegetation_tree"},
                                            {7, "background_sky_open"},
                                            {17, "agent_person"},
                                            {31, "water_puddle"},
                                            {33, "trail_mud"}}) {
            std::vector<Pixel> pixels;
            cv::findNonZero(viewOf<uchar>(ids) == id, pixels);
            QVERIFY2(!pixels.empty(), className);
            QCOMPARE(classAt(dataset, decoded.frame, pixels[pixels.size() / 2]), className);
        }
    }

    void orfdBringsDepthAndALensForEachFrame()
    {
        SKIP_WITHOUT_SHARED("orfd");
        VERIFY_CONTAINS(errorOf(readDataset(sharedPath("orfd"))), "no masks");
        const ScratchSet set;
        for (const char* file :
             {"calib/1623721491895.txt", "dense_depth/1623721491895.png", "image_data/1623721491895.png"})
            copySample(QString("orfd/") + file, set, file);
        set.write("gt_image/1623721491895_fillcolor.png", ScratchSet::colourMask().scaled(1280, 720));
        set.write("labelmap.txt", ScratchSet::labelMap);
        const DecodedFrame decoded = must(set.firstFrame({.depthUnitsPerMetre = 256}));
        QCOMPARE(decoded.frame.camera.fx, 1487.752825F);
        QImage stored(sharedPath("orfd/dense_depth/1623721491895.png"));
        QCOMPARE(decoded.frame.depth(600, 640), viewOf<ushort>(stored)(600, 640) / 256.0F);
    }
};

const bool publishedSamplesRegistered = registerTest<PublishedSamplesTest>("published_samples");

} // namespace beliefnet::test

#include "tst_published_samples.moc"
