// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <opencv2/core/mat.hpp>

#include <QImage>
#include <QImageIOHandler>

namespace beliefnet {

inline constexpr qint64 maximumPicturePixels = 32'000'000;

struct UprightImage {
    /// In the file's own format, so that palettes and 16 bits are kept.
    QImage image;
    /// What its EXIF orientation asked for, and was done.
    QImageIOHandler::Transformations turn;
    bool isJpeg = false;
};

/// A `size` asks for a quick, reduced copy that fits inside it.
Result<UprightImage> decodeImage(QByteArray bytes, QSize size = {});
Result<UprightImage> readImage(const QString& path, QSize size = {});

/// For a size that a file states, before anything of that size is made.
Result<cv::Size> checkedSize(qint64 width, qint64 height);

/// Whether one is the other scaled, to within rounding.
bool hasSameShape(cv::Size one, cv::Size other);
/// "1024 x 544"
QString sizePhrase(cv::Size size);

/// Lays a mask or a depth map over its upright picture: turns one that was made on the stored pixels, and scales one of
/// the same shape by the nearest pixel. Returns whether it was scaled.
Result<bool> fitToPicture(cv::Mat& layer, const UprightImage& picture);

/// The image's own pixels.
template <typename Value>
cv::Mat_<Value> viewOf(QImage& image)
{
    return {image.height(), image.width(), reinterpret_cast<Value*>(image.bits()),
            static_cast<std::size_t>(image.bytesPerLine())};
}

} // namespace beliefnet
