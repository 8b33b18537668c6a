// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/run_lengths.h"

#include "model/formats/decoding/image_file.h"

#include <opencv2/core.hpp>

#include <QObject>

namespace beliefnet {

Result<RunLengths> parseRunLengths(const QByteArray& text)
{
    constexpr int moreFollows = 0x20;
    constexpr int signBit = 0x10;
    constexpr int mostBits = 30;
    const auto damaged = [] { return failure(QObject::tr("the compressed run lengths are damaged")); };
    RunLengths runs;
    qint64 number = 0;
    int bits = 0;
    for (const char character : text) {
        const int group = character - '0';
        if (group < 0 || group > 0x3F || bits > mostBits || std::ssize(runs) > maximumPicturePixels)
            return damaged();
        number |= qint64{group & 0x1F} << bits;
        bits += 5;
        if (group & moreFollows)
            continue;
        if (group & signBit)
            number -= qint64{1} << bits;
        runs.push_back(runs.size() > 2 ? number + runs[runs.size() - 2] : number);
        if (runs.back() < 0 || runs.back() > maximumPicturePixels)
            return damaged();
        number = 0;
        bits = 0;
    }
    if (bits > 0)
        return damaged();
    return runs;
}

Result<MaskPatch> patchOf(const RunLengths& runs, cv::Size picture)
{
    const qint64 area = qint64{picture.width} * picture.height;
    qint64 total = 0;
    for (const qint64 run : runs)
        total += run < 0 || run > area ? area + 1 : run;
    if (total != area || area == 0)
        return failure(
            QObject::tr("the run lengths do not add up to the picture's %1 pixels").arg(sizePhrase(picture)));

    const qint64 trailing = runs.size() % 2 == 1 ? runs.back() : 0;
    const auto left = static_cast<int>(runs.front() / picture.height);
    const auto right = static_cast<int>((area - trailing + picture.height - 1) / picture.height);
    if (right <= left)
        return MaskPatch{};
    cv::Mat1b columns = cv::Mat1b::zeros(right - left, picture.height);
    qint64 position = -qint64{left} * picture.height;
    for (std::size_t index = 0; index < runs.size(); position += runs[index++]) {
        if (index % 2 == 1)
            std::fill_n(columns.data + position, runs[index], 1);
    }
    return MaskPatch{columns.t(), {left, 0}};
}

} // namespace beliefnet
