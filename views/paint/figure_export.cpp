// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/paint/figure_export.h"

#include "model/formats/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace beliefnet {

Result<> exportFigure(const QString& path, QSizeF size, const QColor& background,
                      const std::function<void(QPainter&)>& paint)
{
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRectF({}, size + QSizeF(1, 1)), background);
        paint(painter);
    };
    QBuffer buffer;
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "svg") {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(96);
        generator.setSize(size.toSize());
        generator.setViewBox(QRectF({}, size));
        generator.setTitle("BeliefNet");
        paintOn(generator);
    } else if (ending == "png") {
        QImage image(size.toSize() * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paintOn(image);
        if (!image.save(&buffer, "PNG"))
            return fileFailure(path, QObject::tr("the figure is too large for a PNG file"));
    } else {
        return fileFailure(path, QObject::tr("the ending must name a format, such as .svg or .png"));
    }
    return writeBytes(path, buffer.data());
}

} // namespace beliefnet
