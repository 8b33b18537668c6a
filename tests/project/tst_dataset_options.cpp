// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/camera_file.h"
#include "model/formats/decoding/npy_file.h"
#include "model/formats/files.h"
#include "model/formats/terrain_files.h"
#include "model/project/set_up.h"
#include "tests/support/scratch_set.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Depth, cameras and class mappings, and the commands that set and export them.
class DatasetOptionsTest : public QObject
{
    Q_OBJECT

    static QByteArray npy(const QByteArray& type, const QByteArray& shape, const QByteArray& hex,
                          bool isByColumns = false)
    {
        const QByteArray header = "{'descr': '" + type + "', 'fortran_order': " + (isByColumns ? "True" : "False") +
                                  ", 'shape': (" + shape + "), }\n";
        return QByteArray::fromHex("934e554d50590100") + static_cast<char>(header.size()) + '\0' + header +
               QByteArray::fromHex(hex);
    }

    static QByteArray cameraInfo(int width, int height)
    {
        return QString("image_width: %1\r\nimage_height: %2\r\ncamera_matrix:\r\n  rows: 3\r\n  cols: 3\r\n"
                       "  data: [200, 0, 130, 0, 210., 90, 0, 0, 1]")
            .arg(width)
            .arg(height)
            .toUtf8();
    }

    /// Its output or, if it fails, "failed: " and its messages.
    static QString beliefnet(const QStringList& arguments)
    {
        QProcess process;
        process.start(BELIEFNET_PROGRAM, arguments);
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            qFatal("beliefnet %s crashed or hung", qPrintable(arguments.join(u' ')));
        return process.exitCode() == 0 ? process.readAllStandardOutput() : "failed: " + process.readAllStandardError();
    }

private slots:
    void arraysAreReadInAnyOrder()
    {
        for (const QByteArray& bytes :
             {npy("<u2", "2, 3", "010002000300040005000600"), npy(">u2", "1, 2, 3, 1", "000100020003000400050006"),
              npy("<f2", "2, 3", "003c00440040004500420046", true),
              npy(">f4", "2, 3", "3f80000040000000404000004080000040a0000040c00000")}) {
            const cv::Mat1f values = must(parseNpy(bytes));
            QCOMPARE(values.size(), cv::Size(3, 2));
            QCOMPARE(QList<float>(values.begin(), values.end()), (QList<float>{1, 2, 3, 4, 5, 6}));
        }
        VERIFY_CONTAINS(errorOf(parseNpy(npy("|O", "2, 3", ""))), "not floats");
        VERIFY_CONTAINS(errorOf(parseNpy(npy("<f4", "2, 3", "00"))), "cut short");
        VERIFY_CONTAINS(errorOf(parseNpy(npy("<f4", "2, 3, 3", ""))), "not rows and columns");
        VERIFY_CONTAINS(errorOf(parseNpy(npy("<f4", "4294967296, 4294967296", ""))), "megapixels");
    }

    void theDepthUnitIsAskedForAndNeverGuessed()
    {
        const ScratchSet set;
        set.writeFrame("a");
        set.write("depth/a.png", ScratchSet::valueMask({0, 2560, 1280, 1280}, QImage::Format_Grayscale16));
        QVERIFY(must(set.firstFrame()).frame.depth.empty());
        VERIFY_CONTAINS(must(set.firstFrame()).warning, "until its unit is given");
        const QString path = set.outside("p.beliefnet");
        VERIFY_CONTAINS(beliefnet({"import", set.folder(), path}), "give --depth-unit");
        VERIFY_CONTAINS(beliefnet({"import", set.folder(), path, "--depth-unit", "256"}), "--depth-unit must be");
        QVERIFY(!QFile::exists(path));

        const auto storedDepth = [&] {
            return must(readFrame(must(Project::open(path, Access::Read))->dataset(), {}, standardOntology()))
                .frame.depth;
        };
        QCOMPARE(beliefnet({"import", set.folder(), path, "--depth-unit", "1/256"}), "");
        QCOMPARE(storedDepth()(90, 2), 10.0F);
        QCOMPARE(beliefnet({"dataset", "set", path, "--depth-unit", "mm"}), "");
        QCOMPARE(storedDepth()(90, 2), 2.56F);
        QCOMPARE(beliefnet({"dataset", "set", path, "--depth-unit", "none"}), "");
        QVERIFY(storedDepth().empty());

        set.write("depth/a.png", ScratchSet::valueMask({0, 9, 9, 9}));
        VERIFY_CONTAINS(errorOf(set.firstFrame({.depthUnitsPerMetre = 1})), "depth/a.png: a depth map must be");
    }

    void eachDriveUsesItsOwnCalibration()
    {
        const ScratchSet set;
        for (const QString drive : {"one", "two", "three"}) {
            set.write(drive + "/images/a.jpg", ScratchSet::picture());
            set.write(drive + "/masks/a.png", ScratchSet::colourMask());
        }
        set.write("labelmap.txt", ScratchSet::labelMap);
        set.write("one/calib/front.yaml", cameraInfo(256, 192));
        set.write("two/camera_info.txt", "300 301 64 40\n");
        set.write("three/front.yaml", cameraInfo(256, 100));
        const Dataset dataset = set.read();
        const auto frameOf = [&](const QString& drive) {
            return must(readFrame(dataset, must(dataset.findFrame(drive + "/images/a")), standardOntology()));
        };
        const Camera halved = frameOf("one").frame.camera;
        QCOMPARE((QList{halved.fx, halved.fy, halved.cx, halved.cy}), (QList{100.0F, 105.0F, 65.0F, 45.0F}));
        QVERIFY(!halved.calibrated);
        QCOMPARE(frameOf("two").frame.camera.fx, 300);
        QCOMPARE(frameOf("three").frame.camera.fx, 64);
        VERIFY_CONTAINS(frameOf("three").warning, "the calibration is for 256 x 100 pixels");
    }

    void calibrationsAreReadAsToolsWriteThem()
    {
        const Intrinsics lens{200, 210, 130, 90, 256, 192};
        QCOMPARE(must(parseIntrinsics("%YAML:1.0\n---\n" +
                                      cameraInfo(256, 192).replace("matrix:", "matrix: !!opencv-matrix"))),
                 lens);
        QCOMPARE(must(parseIntrinsics(
                     "height: 192\nwidth: 256\nk:\n- 200\n- 0\n- 130\n- 0\n- 210\n- 90\n- 0\n- 0\n- 1\n---\n")),
                 lens);
        VERIFY_CONTAINS(errorOf(parseIntrinsics(cameraInfo(256, 192).replace("200", "0"))), "not calibrated");
        VERIFY_CONTAINS(errorOf(parseIntrinsics(cameraInfo(256, 192).replace("200", "x"))), "line 6");
        QVERIFY(!parseIntrinsics("a: " + QByteArray(100'000, '[')));
        QVERIFY(!parseIntrinsics("200,5 210,5 130,0 90,0"));
    }

    void optionsAreStoredWholeAndUndone()
    {
        const DatasetOptions options{Layout::Masks,
                                     "a.json",
                                     {{"puddle", {}, {}, "lava"}, {"#010203", 7, qRgb(1, 2, 3), "trail"}},
                                     256,
                                     {{"128 x 96", {Intrinsics{1.5F, 2, 3, 4, 128, 96}, Metres{2.1F}, 30, 80, true}}}};
        QCOMPARE(datasetOptionsFrom(datasetOptionsJson(options)), options);
        QVERIFY(datasetOptionsJson({}).isEmpty());
        QVERIFY(!datasetOptionsFrom({{"layout", "other"}}));

        const ScratchSet set;
        set.writeFrame("a");
        must(createProject(set.folder(), set.outside("p.beliefnet"), SetUp::ListFrames));
        const auto project = must(Project::open(set.outside("p.beliefnet"), Access::Edit));
        const auto puddleClass = [&] {
            const AssessedFrame frame = must(assessFrame(project->snapshot(), {}));
            return frame.ontology().name(frame.classId(frame.segmentation().regionAt({22, 66}).value()));
        };
        must(project->commit(must(changeDatasetOptions(project->snapshot(), options))));
        QCOMPARE(puddleClass(), "lava");
        QCOMPARE(must(project->snapshot().labelledFrame({}))->scene->camera.horizonRow, 30);
        must(project->undo());
        QCOMPARE(puddleClass(), "water_puddle");
    }

    void aMappingFileReplacesSuggestions()
    {
        const ScratchSet set;
        set.writeFrame("a", ScratchSet::valueMask({1, 2, 77, 4}));
        const QString path = set.outside("p.beliefnet");
        const QString mapping = set.outside("mapping.csv");
        must(writeBytes(mapping, "source_class,class\ngrasss,trail\n"));
        VERIFY_CONTAINS(beliefnet({"import", set.folder(), path, "--mapping", mapping}), "has no class");
        must(writeBytes(mapping,
                        "Class;Source_Class;Value\r\nvegetation_grass_tall;Grass;\r\nwater_stream_deep;=ford;77\r\n"));
        QCOMPARE(beliefnet({"import", set.folder(), path, "--mapping", mapping}), "");
        const QString regions = beliefnet({"regions", path});
        VERIFY_CONTAINS(regions, ",grass,vegetation_grass_tall,");
        VERIFY_CONTAINS(regions, ",'=ford,water_stream_deep,");

        const QString exported = beliefnet({"mapping", "export", path});
        must(writeBytes(mapping, exported.toUtf8()));
        QCOMPARE(beliefnet({"import", set.folder(), set.outside("q.beliefnet"), "--mapping", mapping}), "");
        QCOMPARE(beliefnet({"regions", set.outside("q.beliefnet")}), regions);
    }

    void exportsGiveTheLevelsToDriveBy()
    {
        const ScratchSet set;
        const QStringList names{"..\\..\\up", "=1+1", "C:x"};
        for (const QString& name : names)
            set.writeFrame("f" + name, ScratchSet::valueMask({1, 2, 0, 4}));
        const QString path = set.outside("p.beliefnet");
        must(writeBytes(set.outside("labels.csv"), "frame,x,y,level\nfC:x,75,80,7\n"));
        QCOMPARE(beliefnet({"import", set.folder(), path}), "");
        QCOMPARE(beliefnet({"labels", "import", path, set.outside("labels.csv")}), "");
        QCOMPARE(beliefnet({"rules", "add", path, "vegetation_grass is at least 8", "--immutable"}).left(6), "id,kin");

        QCOMPARE(beliefnet({"masks", "export", path, set.outside("out/")}), "");
        QCOMPARE(QDir(set.outside("out/images")).entryList(QDir::Files),
                 (QStringList{"f..%5C..%5Cup.png", "f=1+1.png", "fC%3Ax.png"}));
        const QImage mask(set.outside("out/images/fC%3Ax.png"));
        QCOMPARE(
            (QList{mask.pixelIndex(75, 80), mask.pixelIndex(2, 90), mask.pixelIndex(5, 5), mask.pixelIndex(22, 66)}),
            (QList{7, 8, 254, 255}));
        VERIFY_CONTAINS(must(readText(set.outside("out/legend.csv"))), "\n255,unrated,");
        VERIFY_CONTAINS(beliefnet({"masks", "export", path, set.outside("out")}), "nothing is overwritten");
        VERIFY_CONTAINS(beliefnet({"masks", "export", path, set.folder() + "/levels"}), "only ever read");

        const QStringList lines = beliefnet({"contexts", "export", path}).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), beliefnet({"regions", path}).count(u'\n') - 1);
        const QJsonObject trail =
            QJsonDocument::fromJson(lines.filter(QRegularExpression(".label.:7")).join("").toUtf8()).object();
        QCOMPARE(trail["frame"].toString(), "images/fC:x");
        QCOMPARE(trail["driven_level"].toInt(), 7);
        QCOMPARE(trail.value("neighbours")[0]["class"].toString(), "vegetation_grass");
    }
};

const bool datasetOptionsRegistered = registerTest<DatasetOptionsTest>("dataset_options");

} // namespace beliefnet::test

#include "tst_dataset_options.moc"
