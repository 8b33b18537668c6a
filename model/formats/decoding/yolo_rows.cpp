// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/yolo_rows.h"

#include "model/formats/decoding/plain_text.h"

#include <QObject>

namespace beliefnet {
namespace {

/// Corners may overshoot the picture by this share.
constexpr double yoloOvershoot = 0.1;

Result<std::vector<double>> yoloNumbersOf(QStringView line)
{
    std::vector<double> numbers;
    for (const QStringView word : line.tokenize(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return failure(QObject::tr("\"%1\" is not a number").arg(word.left(20)));
        if (numbers.size() > 2 * maximumCorners)
            return failure(QObject::tr("a shape has more points than the limit of %1").arg(maximumCorners));
    }
    return numbers;
}

bool endsInTrack(const std::vector<double>& numbers)
{
    return numbers.size() % 2 == 1 && numbers.back() >= 2 && numbers.back() == std::floor(numbers.back());
}

Result<YoloShape> yoloShapeOf(std::span<const double> numbers, bool isTracked)
{
    if (numbers[0] < 0 || numbers[0] > 1e9 || numbers[0] != std::floor(numbers[0]))
        return failure(QObject::tr("the class must be a whole number from 0"));
    if (numbers.size() < 5)
        return failure(QObject::tr("a row needs a class and at least three corners"));
    YoloShape shape{static_cast<int>(numbers[0])};
    const double last = numbers.back();
    const bool hasTrack = isTracked && numbers.size() % 2 == 1 && last >= 1 && last == std::floor(last);
    const std::size_t cornerCount = (numbers.size() - 1) / 2 - (hasTrack ? 1 : 0);
    for (std::size_t corner = 0; corner < cornerCount; ++corner) {
        const cv::Point2d point(numbers[1 + 2 * corner], numbers[2 + 2 * corner]);
        if (std::max(std::abs(point.x - 0.5), std::abs(point.y - 0.5)) > 0.5 + yoloOvershoot)
            return failure(QObject::tr("corners must be shares of the picture from 0 to 1, not pixels"));
        if (cornerCount >= 3)
            shape.corners.push_back(point);
    }
    return shape;
}

} // namespace

Result<YoloRows> parseYoloRows(const QByteArray& bytes, bool isTracked)
{
    const QString text = linesOf(bytes).replace(u'\t', u' ');
    const auto onLine = [](int line, const QString& cause) {
        return failure(QObject::tr("line %1: %2").arg(line).arg(cause));
    };
    std::vector<std::pair<int, std::vector<double>>> lines;
    YoloRows rows{.isTracked = isTracked};
    int lineNumber = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++lineNumber;
        auto numbers = yoloNumbersOf(line);
        if (!numbers)
            return onLine(lineNumber, numbers.error());
        if (numbers->empty())
            continue;
        if (std::ssize(lines) == maximumShapes)
            return failure(tooManyShapes());
        rows.isTracked = rows.isTracked || endsInTrack(*numbers);
        lines.emplace_back(lineNumber, std::move(*numbers));
    }
    for (const auto& [line, numbers] : lines) {
        auto shape = yoloShapeOf(numbers, rows.isTracked);
        if (!shape)
            return onLine(line, shape.error());
        rows.shapes.push_back(std::move(*shape));
    }
    return rows;
}

} // namespace beliefnet
