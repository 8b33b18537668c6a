// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/figure_export.h"

#include "model/formats/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace beliefnet {
namespace {

constexpr int figureDotsPerInch = 96;

QByteArray figurePdf(const Figure& figure)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("BeliefNet");
    writer.setResolution(figureDotsPerInch);
    writer.setPageLayout({QPageSize(figure.size / figureDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch),
                          QPageLayout::Portrait,
                          {}});
    figure.draw(writer);
    return buffer.data();
}

} // namespace

Figure paintedFigure(QSizeF size, const QColor& background, const std::function<void(QPainter&)>& paint)
{
    return {size, [=](QPaintDevice& device) {
                QPainter painter(&device);
                painter.fillRect(QRectF({}, size + QSizeF(1, 1)), background);
                paint(painter);
            }};
}

QImage figureImage(const Figure& figure)
{
    QImage image(figure.size.toSize() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    if (!image.isNull())
        figure.draw(image);
    return image;
}

QByteArray figureSvg(const Figure& figure)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(figureDotsPerInch);
    generator.setSize(figure.size.toSize());
    generator.setViewBox(QRectF({}, figure.size));
    generator.setTitle("BeliefNet");
    figure.draw(generator);
    return buffer.data();
}

Result<> exportFigure(const QString& path, const Figure& figure)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "svg" || ending == "pdf")
        return writeBytes(path, ending == "svg" ? figureSvg(figure) : figurePdf(figure));
    if (ending != "png")
        return fileFailure(path, QObject::tr("the ending must name a format, such as .svg or .png"));
    QBuffer buffer;
    if (!figureImage(figure).save(&buffer, "PNG"))
        return fileFailure(path, QObject::tr("the figure is too large for a PNG file"));
    return writeBytes(path, buffer.data());
}

void paintInside(QPainter& painter, const QRectF& rect, const std::function<void(QPainter&)>& paint)
{
    if (painter.paintEngine()->type() != QPaintEngine::SVG) {
        painter.save();
        painter.setClipRect(rect, Qt::IntersectClip);
        paint(painter);
        painter.restore();
        return;
    }
    QImage image((rect.size() * 2).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter inside(&image);
    inside.setTransform(fitting(rect.size(), image.rect()).translate(-rect.left(), -rect.top()));
    paint(inside);
    inside.end();
    painter.drawImage(rect, image);
}

QTransform fitting(QSizeF size, const QRectF& room, double largest)
{
    const double scale = std::min({largest, room.width() / size.width(), room.height() / size.height()});
    const QPointF corner = room.center() - QPointF(size.width(), size.height()) * scale / 2;
    return {scale, 0, 0, scale, corner.x(), corner.y()};
}

} // namespace beliefnet
