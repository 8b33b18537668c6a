// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/raster.h"

#include "model/formats/files.h"

#include <opencv2/core.hpp>

#include <QObject>

#include <span>

namespace beliefnet {

Result<Raster> Raster::read(const QString& path)
{
    return readImage(path).and_then([&](UprightImage&& file) -> Result<Raster> {
        if (file.isJpeg) {
            return fileFailure(path, QObject::tr("the mask is a JPEG, whose compression blurs one class into another; "
                                                 "export it again as PNG"));
        }
        return Raster(std::move(file.image));
    });
}

Raster::Raster(QImage image) : m_image(std::move(image)), m_isOneBit(m_image.depth() == 1)
{
    if (m_image.depth() == 64) {
        std::vector<cv::Mat> channels;
        cv::split(viewOf<cv::Vec4w>(m_image), channels);
        if (cv::norm(channels[0], channels[1], cv::NORM_INF) + cv::norm(channels[0], channels[2], cv::NORM_INF) == 0) {
            m_kind = Kind::Grey;
            m_codes = channels[0];
            return;
        }
        // Some tools put 8-bit colours into 16 bits as they are.
        if (std::ranges::all_of(std::span(channels).first(3),
                                [](const cv::Mat& channel) { return cv::norm(channel, cv::NORM_INF) < 256; })) {
            cv::Mat colours = viewOf<cv::Vec4w>(m_image);
            cv::multiply(colours, cv::Scalar(257, 257, 257, 1), colours);
        }
    }
    if (m_image.format() == QImage::Format_Grayscale8 || m_image.format() == QImage::Format_Grayscale16) {
        m_kind = Kind::Grey;
        m_codes = m_image.depth() == 8 ? cv::Mat(viewOf<uchar>(m_image)) : cv::Mat(viewOf<ushort>(m_image));
    } else if (m_image.depth() <= 8) {
        m_kind = Kind::Palette;
        m_image.convertTo(QImage::Format_Indexed8);
        m_codes = viewOf<uchar>(m_image);
    } else {
        m_image.convertTo(m_image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        m_codes = viewOf<int>(m_image);
    }
}

Raster::Code Raster::at(cv::Point pixel) const
{
    if (m_codes.depth() == CV_8U)
        return m_codes.at<uchar>(pixel);
    return m_codes.depth() == CV_16U ? m_codes.at<ushort>(pixel) : static_cast<Code>(m_codes.at<int>(pixel));
}

std::optional<QRgb> Raster::colourOf(Code code) const
{
    constexpr QRgb opaque = 0xFF000000U;
    if (m_kind == Kind::Grey) {
        const Code step = m_codes.depth() == CV_8U ? 1 : 257;
        return code % step == 0 ? std::optional(opaque | code / step * 0x010101U) : std::nullopt;
    }
    if (m_kind == Kind::Palette)
        return std::cmp_less(code, m_image.colorCount()) ? std::optional(opaque | m_image.color(static_cast<int>(code)))
                                                         : std::nullopt;
    return isClear(code) ? std::nullopt : std::optional(opaque | code);
}

std::optional<int> Raster::greyOf(Code code) const
{
    if (m_kind == Kind::Grey)
        return static_cast<int>(code);
    const auto colour = colourOf(code);
    if (!colour || !qIsGray(*colour))
        return std::nullopt;
    return m_isOneBit && qRed(*colour) == 255 ? 1 : qRed(*colour);
}

Result<QHash<Raster::Code, qint64>> Raster::count() const
{
    constexpr qsizetype mostCodes = 5000;
    QHash<Code, qint64> pixels;
    forEachRun([&](int, int begin, int end, Code code) {
        if (pixels.size() <= mostCodes)
            pixels[code] += end - begin;
    });
    if (pixels.size() > mostCodes) {
        return failure(QObject::tr("the mask has over %1 colours or values: it is a photo, or has been through JPEG "
                                   "compression or anti-aliasing")
                           .arg(mostCodes));
    }
    return pixels;
}

} // namespace beliefnet
