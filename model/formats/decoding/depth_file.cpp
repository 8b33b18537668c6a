// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/depth_file.h"

#include "model/formats/decoding/image_file.h"
#include "model/formats/decoding/npy_file.h"
#include "model/formats/files.h"

#include <opencv2/core.hpp>
#include <tiffio.h>

#include <QFile>
#include <QObject>

#include <map>
#include <span>

namespace beliefnet {
namespace {

QString notADepthMap()
{
    return QObject::tr("a depth map must be a 16-bit grey PNG, a grey TIFF of 16 bits or more, or a .npy array; an "
                       "8-bit or coloured one has lost its scale");
}

using TiffPointer = std::unique_ptr<TIFF, decltype(&TIFFClose)>;

/// libtiff would otherwise print its own messages.
TiffPointer openTiffQuietly(const QString& path)
{
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    const auto ignore = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), ignore, nullptr);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), maximumFileBytes);
    // "m": a mapped file that another program cuts short would end this one.
    return {TIFFOpenExt(QFile::encodeName(path).constData(), "rm", options.get()), TIFFClose};
}

template <typename Value>
Value tiffField(TIFF* tiff, quint32 tag)
{
    Value value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);
    return value;
}

Result<cv::Mat1f> tiffValues(TIFF* tiff)
{
    const auto damaged = [] { return failure(QObject::tr("the file is damaged or is not a TIFF")); };
    if (!tiff)
        return damaged();
    static const std::map<std::pair<int, int>, int> types{
        {{SAMPLEFORMAT_IEEEFP, 16}, CV_16F}, {{SAMPLEFORMAT_IEEEFP, 32}, CV_32F}, {{SAMPLEFORMAT_IEEEFP, 64}, CV_64F},
        {{SAMPLEFORMAT_UINT, 16}, CV_16U},   {{SAMPLEFORMAT_INT, 16}, CV_16S},    {{SAMPLEFORMAT_INT, 32}, CV_32S}};
    const auto type =
        types.find({tiffField<quint16>(tiff, TIFFTAG_SAMPLEFORMAT), tiffField<quint16>(tiff, TIFFTAG_BITSPERSAMPLE)});
    if (type == types.end() || tiffField<quint16>(tiff, TIFFTAG_SAMPLESPERPIXEL) != 1)
        return failure(notADepthMap());
    if (tiffField<quint16>(tiff, TIFFTAG_ORIENTATION) > ORIENTATION_TOPLEFT)
        return failure(QObject::tr("the depth map is stored turned or mirrored; save it upright"));
    const auto size =
        checkedSize(tiffField<quint32>(tiff, TIFFTAG_IMAGEWIDTH), tiffField<quint32>(tiff, TIFFTAG_IMAGELENGTH));
    if (!size)
        return failure(size.error());
    // A file of strips is read as one of tiles that are a row high.
    const bool isTiled = TIFFIsTiled(tiff);
    const Result<cv::Size> tileSize =
        isTiled ? checkedSize(tiffField<quint32>(tiff, TIFFTAG_TILEWIDTH), tiffField<quint32>(tiff, TIFFTAG_TILELENGTH))
                : cv::Size(size->width, 1);
    if (!tileSize)
        return damaged();
    cv::Mat tile(*tileSize, type->second);
    if (std::cmp_not_equal(isTiled ? TIFFTileSize(tiff) : TIFFScanlineSize(tiff), tile.total() * tile.elemSize()))
        return damaged();

    cv::Mat1f values(*size);
    for (int y = 0; y < size->height; y += tile.rows) {
        for (int x = 0; x < size->width; x += tile.cols) {
            if ((isTiled ? TIFFReadTile(tiff, tile.data, x, y, 0, 0) : TIFFReadScanline(tiff, tile.data, y)) < 0)
                return damaged();
            const cv::Rect place = cv::Rect({x, y}, *tileSize) & cv::Rect({}, *size);
            tile(cv::Rect({}, place.size())).convertTo(values(place), CV_32F);
        }
    }
    return values;
}

Result<cv::Mat1f> pngValues(const QByteArray& bytes)
{
    auto decoded = decodeImage(bytes);
    if (!decoded)
        return failure(decoded.error());
    if (decoded->image.format() != QImage::Format_Grayscale16)
        return failure(notADepthMap());
    cv::Mat1f values;
    viewOf<ushort>(decoded->image).convertTo(values, CV_32F);
    return values;
}

Result<cv::Mat1f> depthValues(const QString& path, const QByteArray& bytes)
{
    const QString ending = path.section(u'.', -1).toLower();
    if (ending == "png")
        return pngValues(bytes);
    if (ending != "npy" && !ending.startsWith("tif"))
        return failure(notADepthMap());
    return (ending == "npy" ? parseNpy(bytes) : tiffValues(openTiffQuietly(path).get())).map([](cv::Mat1f values) {
        for (float& value : std::span(values[0], values.total()))
            value = value > 0 && value < std::numeric_limits<float>::max() ? value : 0;
        return values;
    });
}

} // namespace

Result<cv::Mat1f> readDepthFile(const QString& path)
{
    return readBytes(path).and_then([&](const QByteArray& bytes) { return inFile(path, depthValues(path, bytes)); });
}

Result<DepthRange> depthRangeOf(const cv::Mat1f& depth)
{
    std::vector<float> known;
    for (int y = 0; y < depth.rows; ++y)
        std::copy_if(depth[y], depth[y] + depth.cols, std::back_inserter(known), [](float value) { return value > 0; });
    if (known.empty())
        return failure(QObject::tr("no pixel has a known depth"));
    const auto middle = known.begin() + std::ssize(known) / 2;
    std::ranges::nth_element(known, middle);
    return DepthRange{std::ranges::min(known), *middle, std::ranges::max(known)};
}

} // namespace beliefnet
