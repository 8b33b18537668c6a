// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/camera_file.h"

#include "model/formats/decoding/image_file.h"
#include "model/formats/decoding/yaml_file.h"
#include "model/formats/files.h"

#include <QObject>
#include <QRegularExpression>

namespace beliefnet {
namespace {

Intrinsics intrinsicsFromMatrix(const std::vector<float>& matrix)
{
    return {matrix[0], matrix[4], matrix[2], matrix[5]};
}

Result<Intrinsics> intrinsicsFromYaml(const YAML::Node& yaml)
{
    // A calibration file has `camera_matrix`; a printed `camera_info` message has K, or in ROS 2, k.
    for (const char* key : {"camera_matrix", "K", "k"}) {
        const YAML::Node matrix = yaml[key];
        if (!matrix)
            continue;
        const auto numbers = (matrix.IsMap() ? matrix["data"] : matrix).as<std::vector<float>>();
        if (numbers.size() != 9)
            return failure(QObject::tr("%1 must have nine numbers").arg(key));
        Intrinsics lens = intrinsicsFromMatrix(numbers);
        lens.width = yaml["image_width"].as<int>(yaml["width"].as<int>(0));
        lens.height = yaml["image_height"].as<int>(yaml["height"].as<int>(0));
        return lens;
    }
    return failure(QObject::tr("there is no camera_matrix"));
}

/// Empty if the line has anything else.
std::vector<float> numbersOfLine(const QString& line)
{
    static const QRegularExpression separators(R"(,?\s+)");
    std::vector<float> numbers;
    for (const QString& word : line.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toFloat(&isNumber));
        if (!isNumber)
            return {};
    }
    return numbers;
}

Result<Intrinsics> uncheckedIntrinsics(const QByteArray& bytes)
{
    const QString text = linesOf(bytes.left(maximumYamlBytes));
    const std::vector<float> numbers =
        numbersOfLine(text.contains("cam_K:") ? text.section("cam_K:", 1).section(u'\n', 0, 0) : text);
    if (numbers.size() == 4)
        return Intrinsics{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (numbers.size() == 9)
        return intrinsicsFromMatrix(numbers);
    if (!text.contains(u':'))
        return failure(
            QObject::tr("this is neither camera_info YAML nor four numbers like 512.0 for fx, fy, cx and cy"));
    return parseYaml<Intrinsics>(bytes, intrinsicsFromYaml);
}

} // namespace

Result<Intrinsics> parseIntrinsics(const QByteArray& bytes)
{
    return uncheckedIntrinsics(bytes).and_then([](const Intrinsics& lens) -> Result<Intrinsics> {
        const auto isPlausible = [](float pixels, float least) { return pixels >= least && pixels < 1e6F; };
        if (!isPlausible(lens.fx, 1) || !isPlausible(lens.fy, 1) || !isPlausible(lens.cx, 0) ||
            !isPlausible(lens.cy, 0))
            return failure(QObject::tr("the camera is not calibrated: fx, fy, cx and cy must be positive, in pixels"));
        return lens;
    });
}

Result<Intrinsics> readIntrinsics(const QString& path)
{
    return readBytes(path).and_then([&](const QByteArray& bytes) { return inFile(path, parseIntrinsics(bytes)); });
}

Camera assumedCamera(cv::Size picture)
{
    const float halfWidth = static_cast<float>(picture.width) / 2;
    const auto height = static_cast<float>(picture.height);
    return {.fx = halfWidth,
            .fy = halfWidth,
            .cx = halfWidth,
            .cy = height / 2,
            .horizonRow = height / 2,
            .bonnetRow = height};
}

Result<Camera> withChoice(Camera camera, const CameraChoice& choice, cv::Size picture)
{
    if (const auto& lens = choice.lens) {
        const cv::Size measuredOn = lens->width > 0 && lens->height > 0 ? cv::Size(lens->width, lens->height) : picture;
        if (!hasSameShape(measuredOn, picture)) {
            return failure(QObject::tr("the calibration is for %1 pixels, but the picture is %2")
                               .arg(sizePhrase(measuredOn), sizePhrase(picture)));
        }
        if (lens->cx * 1.1F > static_cast<float>(measuredOn.width) ||
            lens->cy * 1.1F > static_cast<float>(measuredOn.height))
            return failure(QObject::tr("the calibration is for a larger picture than this, which is %1 pixels")
                               .arg(sizePhrase(picture)));
        const float scale = static_cast<float>(picture.width) / static_cast<float>(measuredOn.width);
        const bool isLevel = camera.horizonRow == camera.cy;
        camera.fx = lens->fx * scale;
        camera.fy = lens->fy * scale;
        camera.cx = lens->cx * scale;
        camera.cy = lens->cy * scale;
        camera.horizonRow = isLevel ? camera.cy : camera.horizonRow;
    }
    camera.height = choice.height.value_or(camera.height);
    camera.horizonRow = choice.horizonRow.value_or(camera.horizonRow);
    camera.bonnetRow = choice.bonnetRow.value_or(camera.bonnetRow);
    camera.calibrated = choice.isCalibrated.value_or(camera.calibrated);
    return camera;
}

} // namespace beliefnet
