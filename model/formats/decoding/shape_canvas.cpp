// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/shape_canvas.h"

#include "model/formats/decoding/image_file.h"
#include "model/formats/terrain_files.h"

#include <opencv2/core.hpp>

#include <QObject>

namespace beliefnet {
namespace {

/// The first pixel, of `count`, whose centre is at or past this place.
int firstPixelFrom(double place, int count)
{
    return static_cast<int>(std::clamp(std::ceil(place - 0.5), 0.0, static_cast<double>(count)));
}

} // namespace

Result<> checkPoints(std::span<const cv::Point2d> points)
{
    if (points.size() > maximumCorners)
        return failure(QObject::tr("a shape has more points than the limit of %1").arg(maximumCorners));
    if (!std::ranges::all_of(points, [](cv::Point2d point) { return std::abs(point.x) + std::abs(point.y) < 1e8; }))
        return failure(QObject::tr("a shape has a point that is no number, or is far outside the picture"));
    return {};
}

ShapeCanvas::ShapeCanvas(cv::Size size, const Legend& legend)
    : m_legend(legend), m_annotation{cv::Mat_<SourceClass>::zeros(size), cv::Mat1w::zeros(size)}
{
}

void ShapeCanvas::choose(const LegendEntry& wanted, int instance)
{
    m_source = sourceClassOf(wanted, m_legend);
    m_instance = static_cast<ushort>(instance);
    m_unmapped.reset();
    if (m_source != 0)
        return;
    QList<UnmappedValue>& unmapped = m_annotation.unmapped;
    m_unmapped = std::ranges::find(unmapped, wanted, &UnmappedValue::entry) - unmapped.begin();
    if (m_unmapped == unmapped.size())
        unmapped.append({wanted, 0});
}

void ShapeCanvas::fillRow(int y, double left, double right)
{
    const int begin = firstPixelFrom(left, size().width);
    const int length = std::max(0, firstPixelFrom(right, size().width) - begin);
    std::fill_n(m_annotation.mask[y] + begin, length, m_source);
    std::fill_n(m_annotation.instances[y] + begin, length, m_instance);
    if (m_unmapped)
        m_annotation.unmapped[*m_unmapped].pixels += length;
    m_effort += 1 + length / 64;
}

Result<> ShapeCanvas::checkEffort() const
{
    constexpr qint64 mostEffort = 10'000'000;
    if (m_effort > mostEffort)
        return failure(QObject::tr("the shapes are too many and too intricate to draw"));
    return {};
}

Result<> ShapeCanvas::fillPolygon(const Polygon& corners)
{
    if (auto checked = checkPoints(corners); !checked)
        return checked;
    std::vector<std::pair<int, double>> crossings;
    for (std::size_t index = 0; index < corners.size() && checkEffort(); ++index) {
        const auto [top, bottom] = std::minmax(corners[index], corners[(index + 1) % corners.size()],
                                               [](cv::Point2d one, cv::Point2d other) { return one.y < other.y; });
        const int end = firstPixelFrom(bottom.y, size().height);
        for (int y = firstPixelFrom(top.y, size().height); y < end; ++y, m_effort += 4)
            crossings.emplace_back(y, top.x + (y + 0.5 - top.y) * (bottom.x - top.x) / (bottom.y - top.y));
    }
    return checkEffort().map([&] {
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
            fillRow(crossings[index].first, crossings[index].second, crossings[index + 1].second);
    });
}

Result<> ShapeCanvas::drawLines(const Polygon& points, double width)
{
    Result<> drawn = checkPoints(points);
    for (std::size_t index = 1; index < points.size() && drawn; ++index) {
        if (index > 1)
            drawn = fillDisc(points[index - 1], width / 2);
        if (!drawn || points[index] == points[index - 1])
            continue;
        const cv::Point2d from = points[index - 1];
        const cv::Point2d to = points[index];
        const cv::Point2d side = cv::Point2d(from.y - to.y, to.x - from.x) * (width / 2 / cv::norm(to - from));
        drawn = fillPolygon({from + side, to + side, to - side, from - side});
    }
    return drawn;
}

Result<> ShapeCanvas::fillDisc(cv::Point2d centre, double radius)
{
    return checkPoints(std::array{centre, cv::Point2d(radius, 0)}).and_then([&] {
        const int end = firstPixelFrom(centre.y + radius, size().height);
        for (int y = firstPixelFrom(centre.y - radius, size().height); y < end; ++y) {
            const double half = std::sqrt(std::max(0.0, radius * radius - std::pow(y + 0.5 - centre.y, 2)));
            fillRow(y, centre.x - half, centre.x + half);
        }
        return checkEffort();
    });
}

Result<> ShapeCanvas::paste(const cv::Mat1b& patch, cv::Point corner)
{
    if (const cv::Rect place = cv::Rect(corner, patch.size()) & cv::Rect({}, size()); !place.empty()) {
        const cv::Mat1b part = patch(place - corner);
        m_annotation.mask(place).setTo(m_source, part);
        m_annotation.instances(place).setTo(m_instance, part);
        if (m_unmapped)
            m_annotation.unmapped[*m_unmapped].pixels += cv::countNonZero(part);
    }
    m_effort += static_cast<qint64>(patch.total() / 64);
    return checkEffort();
}

Annotation ShapeCanvas::finish()
{
    m_annotation.unmapped.removeIf([](const UnmappedValue& value) { return value.pixels == 0; });
    return m_annotation;
}

Result<cv::Size> statedSize(qint64 width, qint64 height, cv::Size picture)
{
    return width > 0 && height > 0 ? checkedSize(width, height) : picture;
}

SourceClass sourceClassOf(const LegendEntry& wanted, const Legend& legend)
{
    const auto found = std::find_if(legend.begin() + 1, legend.end(), [&](const LegendEntry& entry) {
        return wanted.value ? entry.value == wanted.value : entry.name == wanted.name;
    });
    return static_cast<SourceClass>(found == legend.end() ? 0 : found - legend.begin());
}

int drawingRank(const LegendEntry& wanted, const Legend& legend)
{
    const Ontology& ontology = standardOntology();
    const SourceClass source = sourceClassOf(wanted, legend);
    const auto id = ontology.find(legend[source].className.toStdString());
    if (!id || source == 0)
        return 1;
    if (ontology.role(*id) == Role::Mobile)
        return 2;
    return ontology.isPlainGround(*id) || ontology.role(*id) == Role::Background || id == unlabelledClass ? 0 : 1;
}

QString tooManyShapes()
{
    return QObject::tr("a frame has more shapes than the limit of %1").arg(maximumShapes);
}

QString boxesLeftOut(int count)
{
    return QObject::tr("%n object(s) have a box but no outline, and are left out", nullptr, count);
}

} // namespace beliefnet
