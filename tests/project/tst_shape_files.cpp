// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/run_lengths.h"
#include "model/formats/decoding/yolo_rows.h"
#include "model/formats/terrain_files.h"
#include "tests/support/scratch_set.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

namespace beliefnet::test {

/// LabelMe, COCO and YOLO files, on the 128 x 96 picture.
class ShapeFilesTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 allPixels = qint64{128} * 96;

    static Result<DecodedFrame> labelMeFrame(const ScratchSet& set, const QByteArray& shapes)
    {
        set.write("a.JPG", ScratchSet::picture());
        set.write("a.JSON",
                  jsonText("{'shapes': [" + shapes + "], 'imagePath': 'a.JPG', 'imageWidth': -1, 'imageHeight': -1}"));
        return set.firstFrame();
    }

    static void writeCoco(const ScratchSet& set, const QByteArray& annotations)
    {
        set.write("photos/größe/a.jpg", ScratchSet::picture());
        set.write("photos/other/a.jpg", ScratchSet::picture());
        set.write("coco.json",
                  jsonText("{'images': [{'id': 9007199254740993, 'file_name': 'C:\\\\data\\\\größe\\\\A.JPG', 'width': "
                           "128, 'height': 96}],"
                           "'categories': [{'id': 0, 'name': 'grass'}, {'id': 9007199254740993, 'name': 'person'},"
                           "{'id': 9007199254740992, 'name': 'kite'}], 'annotations': [" +
                           QByteArray(annotations).replace("IMAGE", "'image_id': 9007199254740993") + "]}"));
    }

    static Result<DecodedFrame> yoloFrame(const ScratchSet& set, const QByteArray& rows)
    {
        set.write("images/a.jpg", ScratchSet::picture());
        set.write("labels/a.txt", rows);
        set.write("data.yaml", "download: echo no\nnames:\n  '0': grass\n  1: person # moves\n");
        return set.firstFrame();
    }

private slots:
    void anyLabelingShapesAreDrawn()
    {
        const ScratchSet set;
        const DecodedFrame decoded = must(labelMeFrame(
            set,
            "{'label': 'log', 'shape_type': 'rectangle', 'points': [[10,10],[20,10],[20,20],[10,20]], 'score': null, "
            "'group_id': 0},"
            "{'label': 'log', 'shape_type': 'rectangle', 'points': [[140,20],[120,10]], 'difficult': false, "
            "'group_id': 0},"
            "{'label': 'rock', 'shape_type': 'rotation', 'points': [[30,30],[39,30],[39,39],[30,39]], 'direction': 0},"
            "{'label': 'rock', 'shape_type': null, 'points': [[40,30],[49,30],[49,39],[40,39]], 'group_id': null}"));
        QCOMPARE(areasOf(set.read()), (Areas{{"log", 121 + 88}, {"rock", 200}, {"unlabelled", allPixels - 409}}));
        QCOMPARE(instanceCount(decoded.frame), 3);
    }

    void aLabelMePictureIsFoundByItsWindowsPath()
    {
        const ScratchSet set;
        set.write("bilder/gro\u0308ße.jpg", jpegWithOrientation(ScratchSet::picture(), 6));
        set.write("json/1.json",
                  jsonText("{'shapes': [], 'imagePath': '..\\\\bilder\\\\größe.jpg', 'imageData': null}"));
        QCOMPARE(must(set.firstFrame()).picture.size(), QSize(96, 128));
        set.write("json/1.json", jsonText("{'shapes': [], 'imagePath': 'D:\\\\lost.jpg'}"));
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "lost.jpg\" is missing");
    }

    void badLabelMeFilesAreNamed()
    {
        const ScratchSet set;
        VERIFY_CONTAINS(errorOf(labelMeFrame(set, "{'label': 'a', 'shape_type': 'spline', 'points': [[1,1]]}")),
                        "a.JSON: shape 1");
        VERIFY_CONTAINS(errorOf(labelMeFrame(set, "{'label': 'a', 'points': [[1,1],[2,'x'],[3,9]]}")), "no number");
        VERIFY_CONTAINS(errorOf(labelMeFrame(set, "{'label': 'a', 'points': [[1,1],[2,1e300],[3,9]]}")), "far outside");
        VERIFY_CONTAINS(errorOf(labelMeFrame(set, QByteArray("{},").repeated(5000) + "{}")), "limit of 5000");
        VERIFY_CONTAINS(errorOf(labelMeFrame(set, QByteArray(100'000, '['))), "too deeply nested");
        VERIFY_CONTAINS(
            errorOf(labelMeFrame(set, "{'label': 'a', 'shape_type': 'rectangle', 'points': [[1,1],[null,9]]}")),
            "no number");
    }

    void cocoIdsMayBeHugeAndGroundHidesNobody()
    {
        const ScratchSet set;
        writeCoco(set, "{IMAGE, 'category_id': 9007199254740993, 'segmentation': [[10,10,20,10,20,20,10,20], "
                       "[30,10,40,10,40,20,30,20]]},"
                       "{IMAGE, 'category_id': 0, 'segmentation': [[0,0,64,0,64,96,0,96]]},"
                       "{IMAGE, 'category_id': 0, 'segmentation': [], 'bbox': [1,1,5,5]}");
        QCOMPARE(set.frameNames(), QStringList{"photos/größe/a"});
        QCOMPARE(areasOf(set.read()),
                 (Areas{{"person", 200}, {"grass", allPixels / 2 - 200}, {"unlabelled", allPixels / 2}}));
        QCOMPARE(instanceCount(must(set.firstFrame()).frame), 2);
        VERIFY_CONTAINS(must(set.firstFrame()).warning, "1 object(s) have a box but no outline");
    }

    void runLengthsGoDownColumns()
    {
        const RunLengths runs = must(parseRunLengths("5220003"));
        QCOMPARE(runs, (RunLengths{5, 2, 2, 2, 2, 2, 5}));
        const MaskPatch patch = must(patchOf(runs, {5, 4}));
        QCOMPARE(patch.corner, cv::Point(1, 0));
        QCOMPARE(cv::countNonZero(patch.pixels), 6);
        QCOMPARE(cv::countNonZero(patch.pixels(cv::Rect(0, 1, 3, 2))), 6);
        for (const char* damaged : {"5 2", "5P", "oooooooooo0", "O"})
            VERIFY_CONTAINS(errorOf(parseRunLengths(damaged)), "damaged");

        const ScratchSet set;
        writeCoco(set,
                  "{IMAGE, 'id': 4, 'category_id': 0, 'segmentation': {'size': [96,128], 'counts': [5, 99999999999]}}");
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "coco.json: annotation 4");
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "do not add up");
        writeCoco(set, "{IMAGE, 'category_id': 0, 'segmentation': {'size': [90000,90000], 'counts': [0, 8100000000]}}");
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "but the picture is 128 x 96");
    }

    void panopticStuffHasNoInstances()
    {
        const ScratchSet set;
        set.write("val/a.png", ScratchSet::picture());
        set.write("panoptic_val/a.png", ScratchSet::colourMask());
        const QByteArray json = jsonText("{'images': [{'id': 'a', 'file_name': 'a.png'}], 'categories': [{'id': 1, "
                                         "'name': 'grass', 'isthing': 0}, {'id': 2, "
                                         "'name': 'dog', 'isthing': 1}], 'annotations': [{'image_id': 'a', "
                                         "'file_name': 'a.png', 'segments_info': [{'id': 51200, "
                                         "'category_id': 1}, {'id': 25800, 'category_id': 2}, {'id': 13158400, "
                                         "'category_id': 2}, {'id': 16711680, 'category_id': 1}]}]}");
        set.write("panoptic_val.json", json);
        const DecodedFrame decoded = must(set.firstFrame());
        QCOMPARE(decoded.picture.pixel(0, 0), ScratchSet::picture().pixel(0, 0));
        QCOMPARE(instanceCount(decoded.frame), 2);
        QCOMPARE(set.read().legend[decoded.frame.mask(66, 22)].name, "dog");
        set.write("panoptic_val.json", QByteArray(json).replace("25800", "7"));
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "segment 25800");
    }

    void yoloRowsMayEndInConfidenceAndTrack()
    {
        const QByteArray person = "1 0.25 0.25 0.5 0.25 0.5 0.5 0.25 0.5";
        const QByteArray grass = "0.0\t0 0 1 0 1 1 1e-05 1";
        const Areas areas{{"person", 32 * 24}, {"grass", allPixels - qint64{32} * 24}};
        const ScratchSet set;
        for (const QByteArray& rows :
             QByteArrayList{person + "\n" + grass, "\xEF\xBB\xBF" + person + " 0.9\r\n\r\n" + grass + " 0.5\r\n",
                            person + " 0.9 1\n" + grass + " 0.5 12\n"}) {
            QCOMPARE(must(yoloFrame(set, rows)).warning, "");
            QCOMPARE(areasOf(set.read()), areas);
        }
        // Only another frame shows that this row ends in track 1, and not in a corner.
        set.write("images/b.jpg", ScratchSet::picture());
        set.write("labels/b.txt", person + " 0.9 2");
        must(yoloFrame(set, person + " 0.9 1"));
        QCOMPARE(areasOf(set.read())["person"], 32 * 24);
    }

    void strayPicturesAreNoYoloFrames()
    {
        const ScratchSet set;
        must(yoloFrame(set, "0 0 0 1 0 1 1"));
        for (const char* picture : {"images/a.png", "images/test/b.jpg", "runs/results.png"})
            set.write(picture, ScratchSet::picture());
        QCOMPARE(set.frameNames(), (QStringList{"images/a", "images/test/b"}));
        QVERIFY(areasOf(set.read()).contains("grass"));
    }

    void oddYoloRowsAreNamed()
    {
        const ScratchSet set;
        VERIFY_CONTAINS(errorOf(yoloFrame(set, "\n0 0,1 0,1 0,5 0,1 0,5 0,5")), "a.txt: line 2");
        VERIFY_CONTAINS(errorOf(yoloFrame(set, "0 10 10 50 10 50 50 10 50")), "not pixels");
        VERIFY_CONTAINS(must(yoloFrame(set, "1 0.5 0.5 0.1 0.1 0.9")).warning, "a box but no outline");
        const DecodedFrame decoded = must(yoloFrame(set, "700 0 0 0.5 0 0.5 1 0 1"));
        QCOMPARE(decoded.unmapped.value(0).entry.value, 700);
        QCOMPARE(decoded.unmapped.value(0).pixels, allPixels / 2);
    }

    void polygonsFillThePixelsWhoseCentresAreInside()
    {
        QRandomGenerator random(5);
        const Legend legend{{"unlabelled"}, {"a"}};
        for (int trial = 0; trial < 100; ++trial) {
            Polygon corners;
            QPolygonF reference;
            for (int corner = 0; corner < 3 + trial % 8; ++corner) {
                corners.emplace_back(random.bounded(60.0) - 10, random.bounded(50.0) - 10);
                reference.append({corners.back().x, corners.back().y});
            }
            ShapeCanvas canvas({40, 30}, legend);
            canvas.choose({"a"}, 1);
            must(canvas.fillPolygon(corners));
            const Annotation drawn = canvas.finish();
            for (int y = 0; y < 30; ++y) {
                for (int x = 0; x < 40; ++x)
                    QCOMPARE(drawn.mask(y, x) == 1, reference.containsPoint({x + 0.5, y + 0.5}, Qt::OddEvenFill));
            }
        }
    }
};

const bool shapeFilesRegistered = registerTest<ShapeFilesTest>("shape_files");

} // namespace beliefnet::test

#include "tst_shape_files.moc"
