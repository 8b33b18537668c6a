// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/camera_file.h"
#include "model/formats/decoding/coco_annotations.h"
#include "model/formats/decoding/json_file.h"
#include "model/formats/decoding/labelme_file.h"
#include "model/formats/decoding/npy_file.h"
#include "model/formats/decoding/run_lengths.h"
#include "model/formats/decoding/yolo_rows.h"
#include "model/formats/legend_file.h"
#include "tests/fuzz/parsers.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace beliefnet::test {
namespace {

const cv::Size smallPicture(8, 6);

const Legend& mudLegend()
{
    static const Legend legend{{.name = "unlabelled", .className = "unlabelled"},
                               {.name = "mud", .className = "trail"}};
    return legend;
}

bool tryRunLengths(const QByteArray& input)
{
    const auto runs = parseRunLengths(input);
    if (!runs)
        return false;
    // The picture is made to fit the runs, or hardly any would be drawn.
    const qint64 area = std::accumulate(runs->begin(), runs->end(), qint64{0});
    int height = 6;
    while (area % height != 0)
        --height;
    const auto patch = patchOf(*runs, {static_cast<int>(std::min<qint64>(area / height, 10'000)), height});
    qint64 objectPixels = 0;
    for (std::size_t index = 1; index < runs->size(); index += 2)
        objectPixels += (*runs)[index];
    promise(!patch || (patch->pixels.empty() ? 0 : cv::countNonZero(patch->pixels)) == objectPixels,
            "a patch has as many pixels as its runs");
    return patch.has_value();
}

QByteArrayList runLengthExamples()
{
    return {"342", "0`1", "724"};
}

bool tryNpy(const QByteArray& input)
{
    const auto values = parseNpy(input);
    promise(!values || (!values->empty() && std::cmp_less(values->total(), input.size())),
            "every value is in the file");
    return values.has_value();
}

QByteArrayList npyExamples()
{
    const auto file = [](const QByteArray& header, int dataBytes) {
        return QByteArray("\x93NUMPY\x01\0", 8) + static_cast<char>(header.size()) + '\0' + header +
               QByteArray(dataBytes, 'A');
    };
    return {file("{'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }\n", 24),
            file("{'descr': '>u2', 'fortran_order': True, 'shape': (1, 3, 2), }\n", 12),
            file("{'descr': '<f2', 'fortran_order': False, 'shape': (2, 2, 1), }\n", 8)};
}

bool tryLegend(const QByteArray& input)
{
    const auto text = parseLegendText(input);
    const QString path = scratchFile("legend.csv", input);
    const auto table = readLegendFile(path);
    const auto mapping = readMappingFile(path);
    for (const auto& legend : {text, table, mapping})
        promise(!legend || legend->size() < maximumLegendSize, "a legend keeps to its limit");
    return text || table || mapping;
}

QByteArrayList legendExamples()
{
    return {"# label:color_rgb:parts:actions\nmud:1,2,3::\nsky:::\n", "0 void 0 0 0\n1 dirt 108 64 20\n",
            "__ignore__\nmud\ntall grass\n", "name,id,r,g,b\nmud,1,2,3,4\n",
            "source_class;class;value;colour\nmud;trail;3;#33aa55\n"};
}

bool tryYolo(const QByteArray& input)
{
    const auto rows = parseYoloRows(input);
    if (!rows)
        return false;
    ShapeCanvas canvas(smallPicture, mudLegend());
    for (YoloShape shape : rows->shapes) {
        for (cv::Point2d& corner : shape.corners)
            corner = {corner.x * smallPicture.width, corner.y * smallPicture.height};
        canvas.choose({.value = shape.classNumber}, 1);
        std::ignore = canvas.fillPolygon(shape.corners);
    }
    return true;
}

QByteArrayList yoloExamples()
{
    return {"0 0.1 0.1 0.9 0.2 0.5 1\n3 0.5 0.5 0.2 0.2\n", "1 0 0 1 0 1 1 0.87 12\r\n"};
}

/// As a LabelMe file, and as one annotation of a COCO file.
bool tryShapes(const QByteArray& input)
{
    auto json = parseJsonObject(input);
    if (!json)
        return false;
    json->remove("imageWidth"); // A large picture would only be slow.
    json->remove("imageHeight");
    bool isAccepted = false;
    for (const auto& drawn : {drawLabelMeShapes(*json, mudLegend(), smallPicture),
                              drawCocoInstances({}, {*json}, {{"1", {"mud"}}}, mudLegend(), smallPicture)}) {
        promise(!drawn || (drawn->mask.size() == smallPicture && cv::countNonZero(drawn->mask > 1) == 0),
                "a mask fits its picture and its legend");
        isAccepted = isAccepted || (drawn && cv::countNonZero(drawn->mask) > 0);
    }
    return isAccepted;
}

QByteArrayList shapeExamples()
{
    QByteArrayList examples{R"({"category_id":1,"segmentation":[[1,1,7,1.5,4,5]]})",
                            R"({"category_id":1,"segmentation":{"size":[6,8],"counts":[7,2,39]}})",
                            R"({"category_id":1,"segmentation":{"size":[6,8],"counts":"0`1"}})"};
    for (const QByteArray& rest :
         QByteArrayList{R"("polygon","points":[[1,1],[7,1.5],[4,5]])", R"("rectangle","points":[[1,1],[4,5]])",
                        R"("circle","points":[[3,3],[4,5]])", R"("linestrip","points":[[1,1],[4,5],[6,2]])",
                        R"("point","group_id":2,"points":[[1,1]])"})
        examples << R"({"shapes":[{"label":"mud","shape_type":)" + rest + "}]}";
    return examples;
}

bool tryCamera(const QByteArray& input)
{
    const auto lens = parseIntrinsics(input);
    const cv::Size picture(1024, 544);
    const auto camera =
        lens.and_then([&](const Intrinsics& read) { return withChoice(assumedCamera(picture), {read}, picture); });
    promise(!camera || (std::isfinite(camera->fx) && camera->fx > 0 && camera->fy > 0), "a lens has a focal length");
    return camera.has_value();
}

QByteArrayList cameraExamples()
{
    return {"512.0 512.0 500 270\n", "cam_K: 512 0 500 0 512 270 0 0 1\n",
            "image_width: 2048\nimage_height: 1088\ncamera_matrix:\n  data: [900, 0, 1000, 0, 900, 540, 0, 0, 1]\n"};
}

} // namespace

std::vector<Parser> datasetParsers()
{
    return {{"run_lengths", tryRunLengths, runLengthExamples},
            {"npy", tryNpy, npyExamples},
            {"legends", tryLegend, legendExamples},
            {"yolo", tryYolo, yoloExamples},
            {"shapes", tryShapes, shapeExamples},
            {"cameras", tryCamera, cameraExamples}};
}

} // namespace beliefnet::test
