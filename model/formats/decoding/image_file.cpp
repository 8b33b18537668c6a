// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/image_file.h"

#include "model/formats/files.h"

#include <opencv2/imgproc.hpp>

#include <QBuffer>
#include <QImageReader>
#include <QObject>

namespace beliefnet {
namespace {

/// Qt decodes half a JPEG without complaint, so look for the end marker after the last scan.
bool isCutShort(const QByteArray& jpeg)
{
    return !jpeg.endsWith("\xFF\xD9") && jpeg.lastIndexOf("\xFF\xD9") <= jpeg.lastIndexOf("\xFF\xDA");
}

/// In Qt's order: mirrored, flipped, then a quarter turn clockwise.
cv::Mat turned(const cv::Mat& layer, QImageIOHandler::Transformations turn)
{
    cv::Mat result = layer.clone();
    if (turn.testFlag(QImageIOHandler::TransformationMirror))
        cv::flip(result, result, 1);
    if (turn.testFlag(QImageIOHandler::TransformationFlip))
        cv::flip(result, result, 0);
    cv::rotate(result.clone(), result, cv::ROTATE_90_CLOCKWISE);
    return result;
}

} // namespace

Result<UprightImage> decodeImage(QByteArray bytes, QSize size)
{
    const bool isJpeg = bytes.startsWith("\xFF\xD8");
    if (isJpeg && isCutShort(bytes))
        return failure(QObject::tr("the picture is cut short"));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize stored = reader.size();
    if (const auto checked = checkedSize(stored.width(), stored.height()); !checked && !stored.isEmpty())
        return failure(checked.error());
    if (size.isValid())
        reader.setScaledSize(stored.scaled(size, Qt::KeepAspectRatio));
    UprightImage upright{{}, reader.transformation(), isJpeg};
    if (!reader.read(&upright.image))
        return failure(QObject::tr("the file is damaged or is not a picture"));
    return upright;
}

Result<UprightImage> readImage(const QString& path, QSize size)
{
    return readBytes(path).and_then([&](const QByteArray& bytes) { return inFile(path, decodeImage(bytes, size)); });
}

Result<cv::Size> checkedSize(qint64 width, qint64 height)
{
    if (width <= 0 || height <= 0)
        return failure(QObject::tr("the width and the height must be whole numbers above 0"));
    if (width > maximumPicturePixels / height) {
        return failure(
            QObject::tr("the picture is larger than the limit of %1 megapixels").arg(maximumPicturePixels / 1'000'000));
    }
    return cv::Size(static_cast<int>(width), static_cast<int>(height));
}

bool hasSameShape(cv::Size one, cv::Size other)
{
    const auto [small, large] = std::minmax(one, other, [](cv::Size a, cv::Size b) { return a.width < b.width; });
    return std::abs(static_cast<double>(large.height) * small.width / large.width - small.height) <= 1;
}

QString sizePhrase(cv::Size size)
{
    return QString("%1 x %2").arg(size.width).arg(size.height);
}

Result<bool> fitToPicture(cv::Mat& layer, const UprightImage& picture)
{
    const cv::Size size(picture.image.width(), picture.image.height());
    if (!hasSameShape(layer.size(), size)) {
        if (!picture.turn.testFlag(QImageIOHandler::TransformationRotate90) ||
            !hasSameShape({layer.rows, layer.cols}, size)) {
            return failure(QObject::tr("this is %1 pixels, but the picture is %2")
                               .arg(sizePhrase(layer.size()), sizePhrase(size)));
        }
        layer = turned(layer, picture.turn);
    }
    if (layer.size() == size)
        return false;
    cv::resize(cv::Mat(layer), layer, size, 0, 0, cv::INTER_NEAREST);
    return true;
}

} // namespace beliefnet
