// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/class_suggestion.h"
#include "model/formats/layouts/folder_listing.h"
#include "model/formats/legend_file.h"
#include "model/formats/terrain_files.h"
#include "model/project/set_up.h"
#include "tests/support/scratch_set.h"
#include "tests/support/support.h"

#include <opencv2/core.hpp>

namespace beliefnet::test {

/// Pictures and masks as people really save them give the clean files' classes, or a message that names the cause.
class MaskFoldersTest : public QObject
{
    Q_OBJECT

    static Areas cleanAreas()
    {
        const QMap<QRgb, QString> names{{qRgb(0, 0, 255), "sky"},
                                        {qRgb(0, 200, 0), "grass"},
                                        {qRgb(0, 200, 200), "puddle"},
                                        {qRgb(200, 100, 0), "trail"}};
        const QImage mask = ScratchSet::colourMask();
        Areas areas;
        for (int y = 0; y < mask.height(); ++y) {
            for (int x = 0; x < mask.width(); ++x)
                ++areas[names[mask.pixel(x, y)]];
        }
        return areas;
    }

    static QImage throughJpeg(const QImage& image)
    {
        QBuffer jpeg;
        image.save(&jpeg, "JPEG", 90);
        return QImage::fromData(jpeg.data());
    }

    static QImage paletteMask(const QList<int>& indices, const QList<QRgb>& palette)
    {
        QImage image = ScratchSet::valueMask(indices);
        image.reinterpretAsFormat(QImage::Format_Indexed8);
        image.setColorTable(palette);
        return image;
    }

private slots:
    void everyEncodingGivesTheSameClasses_data()
    {
        QTest::addColumn<QImage>("mask");
        QTest::addColumn<QString>("legendName");
        QTest::addColumn<QByteArray>("legend");
        const QByteArray labelMap = ScratchSet::labelMap;
        const QByteArray names = "_background_\nsky\ngrass\npuddle\ntrail\n";
        const QImage colours = ScratchSet::colourMask();
        const QImage values = ScratchSet::valueMask({1, 2, 3, 4});
        const QImage wide = ScratchSet::valueMask({7, 300, 5000, 65535}, QImage::Format_Grayscale16);
        const QByteArray wideLegend = "class_name,label_key,has_instance,hex\nsky,7,0,#0000ff\ngrass,300,0,#00c800\n"
                                      "puddle,5000,0,#00c8c8\ntrail,65535,0,#c86400\n";
        const QImage voc =
            paletteMask({1, 2, 3, 4}, {vocColour(0), vocColour(1), vocColour(2), vocColour(3), vocColour(4)});
        const auto add = [](const char* name, const QImage& mask, const QString& file, const QByteArray& legend) {
            QTest::newRow(name) << mask << file << legend;
        };
        add("RGB", colours, "labelmap.txt", labelMap);
        add("RGBA", colours.convertToFormat(QImage::Format_ARGB32), "labelmap.txt", labelMap);
        add("RGB of 16 bits", colours.convertToFormat(QImage::Format_RGBX64), "labelmap.txt", labelMap);
        add("a palette in another order", colours.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither),
            "labelmap.txt", labelMap);
        add("grey", values, "labelmap.txt", labelMap);
        add("grey saved as RGB", values.convertToFormat(QImage::Format_RGB32), "labelmap.txt", labelMap);
        add("grey saved as a palette",
            paletteMask({3, 2, 1, 0}, {qRgb(4, 4, 4), qRgb(3, 3, 3), qRgb(2, 2, 2), qRgb(1, 1, 1)}), "classes.txt",
            names);
        add("huge and gapped values", wide, "goose_label_mapping.csv", wideLegend);
        add("those saved as RGB", wide.convertToFormat(QImage::Format_RGBX64), "goose_label_mapping.csv", wideLegend);
        add("VOC's palette", voc, "class_names.txt", names);
        add("VOC's palette as RGB", voc.convertToFormat(QImage::Format_RGB32), "class_names.txt", names);
        add("indices in any colours",
            paletteMask({1, 2, 3, 4}, {qRgb(9, 9, 1), vocColour(2), vocColour(1), qRgb(1, 9, 9), qRgb(9, 1, 9)}),
            "class_names.txt", names);
        add("a legend from Windows", colours, "LABELMAP.TXT",
            "\xEF\xBB\xBF" + QByteArray(labelMap).replace("\n", "\r\n") + "\r\n");
        add("a legend from a spreadsheet", values, "ontology.csv",
            "Our "
            "classes;;\r\n\r\nOutput_Value;Class_Name;Display_Color\r\n1.0;sky;#0000FF\r\n2;grass;\r\n;;\r\n3;puddle;"
            "\r\n4;trail;\r\n");
        add("red, green and blue columns", colours, "class_dict.csv",
            "name, r, g, b\nsky,0,0,255\ngrass,0,200,0\npuddle,0,200,200\ntrail,200,100,0\n");
    }

    void everyEncodingGivesTheSameClasses()
    {
        QFETCH(QImage, mask);
        QFETCH(QString, legendName);
        QFETCH(QByteArray, legend);
        const ScratchSet set;
        set.write("images/a.jpg", ScratchSet::picture());
        set.write("masks/a.png", mask);
        set.write(legendName, legend);
        QCOMPARE(areasOf(set.read()), cleanAreas());
        QCOMPARE(must(set.firstFrame()).warning, "");
    }

    void picturesFindTheirMasks_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("mask");
        for (const auto& [picture, mask] :
             {std::pair("JPEGImages/a.jpg", "SegmentationClass/a.png"),
              {"Images/A.JPG", "Masks/a.PNG"},
              {"a.jpg", "a.png"},
              {"a.png", "a_mask.png"},
              {"one/rgb.jpg", "one/label.png"},
              {"train_images/img_7.jpg", "train_masks/mask_7.png"},
              {"Bilder/größe 草.jpeg", "gt/größe 草.png"},
              {"images/caf\u00e9.jpg", "masks/cafe\u0301.png"},
              {"images/back\\slash.jpg", "masks/back\\slash.png"},
              {"images/val/s/s__0_17_windshield_vis.png", "labels/val/s/s__0_17_labelids.png"}})
            QTest::newRow(picture) << picture << mask;
    }

    void picturesFindTheirMasks()
    {
        QFETCH(QString, picture);
        QFETCH(QString, mask);
        const ScratchSet set;
        set.write(picture, ScratchSet::picture());
        set.write(mask, ScratchSet::colourMask());
        set.write("labelmap.txt", ScratchSet::labelMap);
        QCOMPARE(set.frameNames(), QStringList{picture.section(u'.', 0, -2)});
        QCOMPARE(areasOf(set.read()), cleanAreas());
    }

    void drivesWithTheSameNamesKeepTheirOwnMasks()
    {
        const ScratchSet set;
        set.writeFrame("drive2/1");
        set.writeFrame("drive10/1", ScratchSet::valueMask({2, 2, 2, 2}));
        set.write("images/drive3/1.jpg", ScratchSet::picture());
        set.write("masks/drive2/1_color.png", ScratchSet::valueMask({4, 4, 4, 4}));
        const Dataset dataset = set.read();
        QCOMPARE(set.frameNames(), (QStringList{"images/drive2/1", "images/drive10/1"}));
        QCOMPARE(areasOf(dataset, FrameIndex{0}), cleanAreas());
        QCOMPARE(areasOf(dataset, FrameIndex{1}).keys(), QStringList{"grass"});
        VERIFY_CONTAINS(dataset.warnings.join(u'\n'), "1 picture(s) are left out, such as images/drive3/1.jpg");
    }

    void strayFilesAreIgnoredAndFramesAreInNaturalOrder()
    {
        const ScratchSet set;
        for (const char* name : {"frame10", "Frame9", "frame2", "frame100"})
            set.writeFrame(name);
        for (const char* stray :
             {"images/._frame2.jpg", "images/Thumbs.db", "masks/.DS_Store", "masks/notes.txt", "README.txt",
              "__MACOSX/images/frame2.jpg", "info.json", "config.yaml", "labels.csv", "masks/frame2.png.bak"})
            set.write(stray, QByteArray("stray"));
        QVERIFY(QFile::link(set.folder(), set.folder() + "/images/loop"));
        QCOMPARE(set.frameNames(),
                 (QStringList{"images/frame2", "images/Frame9", "images/frame10", "images/frame100"}));
        QCOMPARE(set.read().warnings, QStringList());

        QStringList names{"b", "a10b", "a01", "a1", "a9999999999999999999999", "A2", "a10a", "a"};
        sortNaturally(names);
        QCOMPARE(names.join(u' '), "a a01 a1 A2 a10a a10b a9999999999999999999999 b");
    }

    void blurredMasksAreRefused_data()
    {
        QTest::addColumn<QImage>("mask");
        // Every value between these is a class too, so no pixel would be unmapped.
        const QImage values = ScratchSet::valueMask({1, 9, 17, 25});
        QTest::newRow("anti-aliased") << ScratchSet::colourMask(true);
        QTest::newRow("once a JPEG") << throughJpeg(ScratchSet::colourMask());
        QTest::newRow("grey, once a JPEG") << throughJpeg(values);
        QTest::newRow("grey, scaled smoothly")
            << values.scaled(ScratchSet::size * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   .convertToFormat(QImage::Format_Grayscale8);
    }

    void blurredMasksAreRefused()
    {
        QFETCH(QImage, mask);
        const ScratchSet set;
        set.writeFrame("a", mask);
        QByteArray legend = ScratchSet::labelMap;
        for (int value = 5; value < 40; ++value)
            legend += "class " + QByteArray::number(value) + ":::\n";
        set.write("labelmap.txt", legend);
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "masks/a.png: the mask's classes blend into each other");
        set.write("masks/a.png", ScratchSet::valueMask({1, 9, 17, 25}));
        QCOMPARE(errorOf(set.firstFrame()), "");
    }

    void aJpegMaskIsRefused()
    {
        const ScratchSet set;
        set.write("images/a.jpg", ScratchSet::picture());
        set.write("masks/a.jpg", ScratchSet::colourMask());
        set.write("labelmap.txt", ScratchSet::labelMap);
        VERIFY_CONTAINS(errorOf(createProject(set.folder(), set.outside("p.beliefnet"), SetUp::CheckFrames)),
                        "masks/a.jpg: the mask is a JPEG");
    }

    void aMaskAtHalfSizeIsScaled()
    {
        const ScratchSet set;
        set.writeFrame("a");
        set.write("images/a.jpg", ScratchSet::picture().scaled(ScratchSet::size * 2));
        Areas doubled = cleanAreas();
        for (qint64& area : doubled)
            area *= 4;
        QCOMPARE(areasOf(set.read()), doubled);
        VERIFY_CONTAINS(must(set.firstFrame()).warning, "128 x 96 pixels, and is scaled to the picture's 256 x 192");
        set.write("images/a.jpg", ScratchSet::picture().scaled(256, 96));
        VERIFY_CONTAINS(errorOf(set.firstFrame()), "this is 128 x 96 pixels, but the picture is 256 x 96");
    }

    void aTurnedPhotoKeepsItsMaskOnItsGround()
    {
        const ScratchSet set;
        set.writeFrame("a");
        const cv::Mat clean = must(set.firstFrame()).frame.mask;
        for (const auto& [orientation, degrees, isMirrored] :
             {std::tuple(5, 90, true), {6, -90, false}, {7, -90, true}, {8, 90, false}}) {
            const QImage stored =
                ScratchSet::colourMask().transformed(QTransform().rotate(degrees)).mirrored(isMirrored, false);
            set.write("images/a.jpg", jpegWithOrientation(stored, orientation));
            for (const QImage& mask : {ScratchSet::colourMask(), stored}) {
                set.write("masks/a.png", mask);
                const DecodedFrame decoded = must(set.firstFrame());
                QVERIFY(qBlue(decoded.picture.pixel(5, 5)) > 200 && qBlue(decoded.picture.pixel(22, 66)) > 150);
                QCOMPARE(cv::countNonZero(decoded.frame.mask != clean), 0);
                QCOMPARE(decoded.warning, "");
            }
        }
        set.write("images/a.jpg", jpegWithOrientation(ScratchSet::picture(), 3));
        set.write("masks/a.png", ScratchSet::colourMask());
        VERIFY_CONTAINS(must(set.firstFrame()).warning, "EXIF");
    }

    void unmappedValuesAreCountedAndCanBeMapped()
    {
        const ScratchSet set;
        set.writeFrame("a", ScratchSet::valueMask({1, 2, 77, 4}));
        const DecodedFrame decoded = must(set.firstFrame());
        QCOMPARE(decoded.unmapped.size(), 1);
        QCOMPARE(decoded.unmapped[0].pixels, cleanAreas()["puddle"]);
        VERIFY_CONTAINS(decoded.warning, "(value 77)");
        QCOMPARE(decoded.frame.legend[decoded.frame.mask(66, 22)], unlabelledClass);

        LegendEntry choice = decoded.unmapped[0].entry;
        choice.className = "water_stream_deep";
        const DecodedFrame mapped = must(set.firstFrame({.classes = {choice}}));
        QCOMPARE(mapped.warning, "");
        QCOMPARE(standardOntology().name(mapped.frame.legend[mapped.frame.mask(66, 22)]), "water_stream_deep");
    }

    void aChosenValueOverrulesTheLegend()
    {
        const ScratchSet set;
        set.writeFrame("a", ScratchSet::valueMask({1, 2, 3, 4}));
        const Areas areas = areasOf(set.read({.classes = {{"ford", 3}}}));
        QCOMPARE(areas.value("ford"), cleanAreas()["puddle"]);
        QVERIFY(!areas.contains("puddle"));
    }

    void legendsThatCannotBeTrustedAreNamed()
    {
        const ScratchSet set;
        set.writeFrame("a");
        const auto complaintAbout = [&](const QByteArray& legend) {
            set.write("labelmap.txt", legend);
            return errorOf(set.firstFrame());
        };
        VERIFY_CONTAINS(complaintAbout("sky:0,0,255::\ngrass:0,300,0::\n"),
                        "labelmap.txt: line 2: a colour is written like");
        VERIFY_CONTAINS(complaintAbout("1 sky\n1 grass\n"), "the same value");
        VERIFY_CONTAINS(complaintAbout(QByteArray(ScratchSet::labelMap) + "hedge:0,200,0::\n"), "does not tell");
        VERIFY_CONTAINS(complaintAbout(QByteArray("name\n").repeated(300)), "limit of 255");
        VERIFY_CONTAINS(complaintAbout(QByteArray(2'000'000, 'a')), "limit of 1 MB");
        QVERIFY(QFile::remove(set.folder() + "/labelmap.txt"));
        VERIFY_CONTAINS(errorOf(createProject(set.folder(), set.outside("p.beliefnet"), SetUp::ListFrames)),
                        "no file names the classes");
    }

    void whatIsNotUnderstoodIsNeverDrivable()
    {
        for (const auto& [name, className] : {std::pair("Tall Grass", "vegetation_grass_tall"),
                                              {"trail_mud_deep", "trail_mud_deep"},
                                              {"Trees", "vegetation_tree"},
                                              {"water", "water_body_still"},
                                              {"sky-other-merged", "background_sky_open"},
                                              {"_background_", "unlabelled"},
                                              {"parked car", "agent_vehicle"},
                                              {"rock-bed", "ground_rock_bed"},
                                              {"not grass", "not_grass"},
                                              {"mined road", "mined_road"},
                                              {"草", "草"},
                                              {"any", "unnamed"},
                                              {"=1+1", "1_1"}})
            QCOMPARE(suggestedClass(name), className);

        const ScratchSet set;
        set.writeFrame("a");
        set.write("labelmap.txt",
                  QByteArray(ScratchSet::labelMap).replace("trail", "quicksand").replace("puddle", "obstacle"));
        must(createProject(set.folder(), set.outside("p.beliefnet"), SetUp::ListFrames));
        const auto project = must(Project::open(set.outside("p.beliefnet"), Access::Read));
        const AssessedFrame frame = must(assessFrame(project->snapshot(), {}));
        const RegionId region = frame.segmentation().regionAt({75, 80}).value();
        QCOMPARE(frame.ontology().name(frame.classId(region)), "quicksand");
        QCOMPARE(frame.level(region), std::nullopt);
        QVERIFY(std::ranges::find(project->dataset().legend, "obstacle", &LegendEntry::name)->mayHoldPeople);
    }

    void aLiveFolderCanNameTheNextFramesFiles()
    {
        const ScratchSet set;
        set.write("rgb/Img_09.jpg", ScratchSet::picture());
        set.write("masks/09_mask.png", ScratchSet::colourMask());
        const Dataset dataset = set.read();
        const FrameFiles next = dataset.filesOf("rgb/Img_10", dataset.frame({}));
        QCOMPARE(next.picture, dataset.root + "/rgb/Img_10.jpg");
        QCOMPARE(next.mask, dataset.root + "/masks/10_mask.png");
    }
};

const bool maskFoldersRegistered = registerTest<MaskFoldersTest>("mask_folders");

} // namespace beliefnet::test

#include "tst_mask_folders.moc"
