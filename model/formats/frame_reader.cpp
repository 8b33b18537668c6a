// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/frame_reader.h"

#include "model/formats/files.h"

#include <opencv2/core.hpp>

#include <QBuffer>
#include <QImageReader>
#include <QObject>

namespace beliefnet {
namespace {

/// Qt decodes half a JPEG without complaint, so look for the end marker after the last scan.
bool isCutShortJpeg(const QByteArray& bytes)
{
    if (!bytes.startsWith("\xFF\xD8") || bytes.endsWith("\xFF\xD9"))
        return false;
    return bytes.lastIndexOf("\xFF\xD9") <= bytes.lastIndexOf("\xFF\xDA");
}

Result<QImage> readImage(const QString& path, QSize size = {})
{
    auto bytes = readBytes(path);
    if (!bytes)
        return failure(bytes.error());
    if (isCutShortJpeg(*bytes))
        return fileFailure(path, QObject::tr("the picture is cut short"));
    QBuffer buffer(&*bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize stored = reader.size();
    if (qint64{stored.width()} * stored.height() > maximumPicturePixels)
        return fileFailure(
            path,
            QObject::tr("the picture is larger than the limit of %1 megapixels").arg(maximumPicturePixels / 1'000'000));
    if (size.isValid())
        reader.setScaledSize(stored.scaled(size, Qt::KeepAspectRatio));
    QImage image = reader.read();
    if (image.isNull())
        return fileFailure(path, QObject::tr("the file is damaged or is not a picture"));
    return image;
}

Result<QImage> readLayer(const QString& path, const QImage& picture)
{
    auto layer = readImage(path);
    if (layer && layer->size() != picture.size()) {
        return fileFailure(path, QObject::tr("this is %1 x %2 pixels, but the picture is %3 x %4")
                                     .arg(layer->width())
                                     .arg(layer->height())
                                     .arg(picture.width())
                                     .arg(picture.height()));
    }
    return layer;
}

template <typename Value>
cv::Mat_<Value> viewOf(QImage& image)
{
    return {image.height(), image.width(), reinterpret_cast<Value*>(image.bits()),
            static_cast<std::size_t>(image.bytesPerLine())};
}

/// Turns stored values into legend positions, a run of equal values at a time, and counts the pixels that have none.
template <typename Value, typename Find>
cv::Mat_<SourceClass> translate(const cv::Mat_<Value>& values, const Find& find, int& strayPixels)
{
    cv::Mat_<SourceClass> mask(values.size());
    for (int y = 0; y < values.rows; ++y) {
        const Value* const row = values[y];
        const Value* const rowEnd = row + values.cols;
        for (const Value* begin = row; begin != rowEnd;) {
            const Value* const end =
                std::find_if(begin, rowEnd, [value = *begin](Value next) { return next != value; });
            const std::optional<SourceClass> source = find(*begin);
            std::fill(mask[y] + (begin - row), mask[y] + (end - row), source.value_or(0));
            strayPixels += source ? 0 : static_cast<int>(end - begin);
            begin = end;
        }
    }
    return mask;
}

/// Grey masks are matched by value. Palette masks are matched by colour, since image tools reorder palettes.
cv::Mat_<SourceClass> decodeMask(QImage image, const QList<LegendEntry>& legend, int& strayPixels)
{
    const auto findBy = [&](auto member, auto wanted) -> std::optional<SourceClass> {
        for (qsizetype index = legend.size() - 1; index >= 0; --index) {
            if (legend[index].*member == wanted)
                return static_cast<SourceClass>(index);
        }
        return std::nullopt;
    };
    const auto byValue = [&](int value) { return findBy(&LegendEntry::value, value); };
    const auto byColour = [&](QRgb colour) { return findBy(&LegendEntry::colour, colour | 0xFF000000U); };
    switch (image.format()) {
    case QImage::Format_Grayscale8:
        return translate(viewOf<uchar>(image), byValue, strayPixels);
    case QImage::Format_Grayscale16:
        return translate(viewOf<ushort>(image), byValue, strayPixels);
    case QImage::Format_Indexed8: {
        const QList<QRgb> palette = image.colorTable();
        // A palette in the legend's own order, as publishers write it, needs no translation.
        double highest = 0;
        cv::minMaxIdx(viewOf<uchar>(image), nullptr, &highest);
        bool isInOrder = true;
        for (int index = 0; index <= highest; ++index)
            isInOrder = isInOrder && byColour(palette.value(index)) == index;
        if (isInOrder)
            return viewOf<uchar>(image).clone();
        return translate(
            viewOf<uchar>(image), [&](uchar index) { return byColour(palette.value(index)); }, strayPixels);
    }
    default:
        image.convertTo(QImage::Format_RGB32);
        return translate(
            viewOf<int>(image), [&](int colour) { return byColour(static_cast<QRgb>(colour)); }, strayPixels);
    }
}

} // namespace

Result<QImage> readPicture(const QString& path, QSize size)
{
    return readImage(path, size).map([](QImage&& image) {
        return std::move(image).convertToFormat(QImage::Format_RGB32);
    });
}

Result<DecodedFrame> readFrame(const Dataset& dataset, FrameIndex index, const Ontology& ontology)
{
    const FrameFiles& files = dataset.frame(index);
    auto picture = readPicture(files.picture);
    if (!picture)
        return failure(picture.error());
    auto mask = readLayer(files.mask, *picture);
    if (!mask)
        return failure(mask.error());

    DecodedFrame decoded{.picture = std::move(*picture)};
    Frame& frame = decoded.frame;
    int strayPixels = 0;
    frame.picture = viewOf<cv::Vec4b>(decoded.picture);
    frame.mask = decodeMask(std::move(*mask), dataset.legend, strayPixels);
    frame.camera = dataset.cameraFor(frame.mask);
    for (const LegendEntry& entry : dataset.legend)
        frame.legend.push_back(ontology.find(entry.className.toStdString()).value_or(unlabelledClass));
    if (strayPixels > 0) {
        decoded.warning =
            fileFailure(files.mask, QObject::tr("%n pixel(s) fit no class of the legend, and count as unlabelled",
                                                nullptr, strayPixels))
                .value();
    }

    if (!files.depth.isEmpty()) {
        auto depth = readLayer(files.depth, decoded.picture);
        if (!depth)
            return failure(depth.error());
        if (depth->format() != QImage::Format_Grayscale16)
            return fileFailure(files.depth, QObject::tr("a depth map must be a 16-bit grey picture"));
        viewOf<ushort>(*depth).convertTo(frame.depth, CV_32F, 1 / dataset.depthUnitsPerMetre);
    }
    return decoded;
}

} // namespace beliefnet
