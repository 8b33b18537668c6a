// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/labelme_file.h"

#include "model/formats/decoding/json_file.h"
#include "model/formats/decoding/shape_canvas.h"
#include "model/formats/files.h"

#include <opencv2/core.hpp>

#include <QDir>
#include <QJsonArray>
#include <QObject>

namespace beliefnet {
namespace {

/// As LabelMe exports them.
constexpr double labelMeLineWidth = 10;
constexpr double labelMePointRadius = 5.5;

QString labelOfShape(const QJsonValue& shape)
{
    const QString label = shape["label"].toVariant().toString().trimmed();
    return label.isEmpty() ? QString("unnamed") : label;
}

/// A whole number is the centre of that pixel.
Polygon pointsOfShape(const QJsonValue& shape)
{
    Polygon points;
    for (const QJsonValue point : shape["points"].toArray())
        points.emplace_back(point[0].toDouble(qQNaN()) + 0.5, point[1].toDouble(qQNaN()) + 0.5);
    return points;
}

/// With the pixels that its edges are on. It may be given by two corners or by four.
Polygon boxAround(const Polygon& points)
{
    cv::Point2d low = points.front();
    cv::Point2d high = low;
    for (const cv::Point2d point : points) {
        low = {std::min(point.x, low.x), std::min(point.y, low.y)};
        high = {std::max(point.x, high.x), std::max(point.y, high.y)};
    }
    low -= cv::Point2d(0.5, 0.5);
    high += cv::Point2d(0.5, 0.5);
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Result<> pasteLabelMeMask(const QJsonValue& shape, cv::Point2d corner, ShapeCanvas& canvas)
{
    auto decoded = decodeImage(QByteArray::fromBase64(shape["mask"].toString().toLatin1()));
    if (!decoded)
        return failure(QObject::tr("its mask is damaged"));
    QImage patch = decoded->image.convertToFormat(QImage::Format_RGB32);
    return canvas.paste(viewOf<int>(patch) != static_cast<int>(qRgb(0, 0, 0)), {cvRound(corner.x), cvRound(corner.y)});
}

Result<> drawLabelMeShape(const QJsonValue& shape, ShapeCanvas& canvas)
{
    const QString type = shape["shape_type"].toString("polygon");
    Polygon points = pointsOfShape(shape);
    if (auto checked = checkPoints(points); !checked || points.empty())
        return checked;
    if (type == "rectangle")
        return canvas.fillPolygon(boxAround(points));
    if (type == "circle" && points.size() == 2)
        return canvas.fillDisc(points[0], cv::norm(points[1] - points[0]) + 0.5);
    if (type == "point" || type == "points")
        return canvas.fillDisc(points[0], labelMePointRadius);
    if (type == "line" || type == "linestrip")
        return canvas.drawLines(points, labelMeLineWidth);
    if (type == "mask")
        return pasteLabelMeMask(shape, boxAround(points).front(), canvas);
    if (type == "cuboid" && points.size() == 8) {
        // Its outline is that of its six faces: the front, the back, and the four between them.
        Result<> drawn = canvas.fillPolygon({points.begin(), points.begin() + 4}).and_then([&] {
            return canvas.fillPolygon({points.begin() + 4, points.end()});
        });
        for (std::size_t side = 0; side < 4 && drawn; ++side)
            drawn = canvas.fillPolygon(
                {points[side], points[(side + 1) % 4], points[4 + (side + 1) % 4], points[4 + side]});
        return drawn;
    }
    if (!QStringList{"polygon", "oriented_rectangle", "rotation", "quadrilateral"}.contains(type))
        return failure(
            QObject::tr("\"%1\" with %n point(s) is no known shape", nullptr, static_cast<int>(points.size()))
                .arg(type));
    // LabelMe counts a polygon's outline as part of it.
    return canvas.fillPolygon(points).and_then([&] {
        points.insert(points.end(), {points.front(), points[1 % points.size()]});
        return canvas.drawLines(points, 1);
    });
}

} // namespace

QStringList labelMeLabels(const QJsonObject& json)
{
    QStringList labels;
    for (const QJsonValue shape : json["shapes"].toArray())
        labels.append(labelOfShape(shape));
    return labels;
}

Result<Annotation> drawLabelMeShapes(const QJsonObject& json, const Legend& legend, cv::Size picture)
{
    if (!json["shapes"].isArray())
        return failure(QObject::tr("this is not a LabelMe file: it has no list of shapes"));
    const QJsonArray shapes = json["shapes"].toArray();
    if (shapes.size() > maximumShapes)
        return failure(tooManyShapes());
    const auto size = statedSize(json["imageWidth"].toInteger(), json["imageHeight"].toInteger(), picture);
    if (!size)
        return failure(size.error());

    ShapeCanvas canvas(*size, legend);
    QHash<std::pair<QString, QString>, int> groups;
    for (int number = 1; number <= shapes.size(); ++number) {
        const QJsonValue shape = shapes[number - 1];
        const QString label = labelOfShape(shape);
        const std::pair group(label, shape["group_id"].toVariant().toString());
        if (!group.second.isEmpty() && !groups.contains(group))
            groups.insert(group, number);
        canvas.choose({label}, groups.value(group, number));
        if (const auto drawn = drawLabelMeShape(shape, canvas); !drawn)
            return failure(QObject::tr("shape %1, \"%2\": %3").arg(QString::number(number), label, drawn.error()));
    }
    return canvas.finish();
}

Result<UprightImage> readLabelMePicture(const QString& path, QSize size)
{
    return readJsonObject(path).and_then([&](const QJsonObject& json) -> Result<UprightImage> {
        if (const QString data = json["imageData"].toString(); !data.isEmpty())
            return inFile(path, decodeImage(QByteArray::fromBase64(data.toLatin1()), size));
        const QDir folder = QFileInfo(path).dir();
        const QString named = json["imagePath"].toString().replace(u'\\', u'/');
        // macOS writes accents apart from their letters, and copying may join them.
        for (const QString& candidate : {named, named.normalized(QString::NormalizationForm_C),
                                         named.normalized(QString::NormalizationForm_D), named.section(u'/', -1)}) {
            if (const QFileInfo file(folder.filePath(candidate)); file.isFile())
                return readImage(QDir::cleanPath(file.filePath()), size);
        }
        return fileFailure(path, QObject::tr("its picture \"%1\" is missing").arg(json["imagePath"].toString()));
    });
}

} // namespace beliefnet
