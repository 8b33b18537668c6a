// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/decoding/image_file.h"

#include <QHash>

namespace beliefnet {

/// A picture whose pixels are names, not shades. A pixel's code is its grey value, its palette index or its colour.
class Raster
{
public:
    using Code = quint32;
    enum class Kind : std::uint8_t { Grey, Palette, Colour };

    /// Refuses a JPEG.
    static Result<Raster> read(const QString& path);

    Kind kind() const { return m_kind; }
    cv::Size size() const { return m_codes.size(); }
    /// Of one, two or four bytes each.
    const cv::Mat& codes() const { return m_codes; }
    Code at(cv::Point pixel) const;

    /// Empty if it is clear, or a 16-bit grey that 8 bits cannot hold.
    std::optional<QRgb> colourOf(Code code) const;
    /// Empty if it is clear or not grey.
    std::optional<int> greyOf(Code code) const;
    bool isClear(Code code) const { return m_kind == Kind::Colour && qAlpha(code) == 0; }

    /// Pixels by code. It refuses a picture with so many that it is no mask.
    Result<QHash<Code, qint64>> count() const;

    /// What the table gives for each pixel's code, else 0.
    template <typename Value>
    cv::Mat_<Value> translate(const QHash<Code, Value>& table) const
    {
        cv::Mat_<Value> result(size());
        forEachRun([&](int y, int begin, int end, Code code) {
            std::fill(result[y] + begin, result[y] + end, table.value(code));
        });
        return result;
    }

private:
    explicit Raster(QImage image);

    template <typename Stored, typename Visit>
    void forEachRunOf(const Visit& visit) const
    {
        for (int y = 0; y < m_codes.rows; ++y) {
            const auto* const row = m_codes.ptr<Stored>(y);
            for (int begin = 0, end = 0; begin < m_codes.cols; begin = end) {
                while (end < m_codes.cols && row[end] == row[begin])
                    ++end;
                visit(y, begin, end, Code{row[begin]});
            }
        }
    }

    template <typename Visit>
    void forEachRun(const Visit& visit) const
    {
        if (m_codes.depth() == CV_8U)
            forEachRunOf<quint8>(visit);
        else if (m_codes.depth() == CV_16U)
            forEachRunOf<quint16>(visit);
        else
            forEachRunOf<quint32>(visit);
    }

    /// Owns the codes, unless they own themselves.
    QImage m_image;
    cv::Mat m_codes;
    Kind m_kind = Kind::Colour;
    /// A picture of black and white alone counts in 0 and 1.
    bool m_isOneBit = false;
};

} // namespace beliefnet
