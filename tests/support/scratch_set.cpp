// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/scratch_set.h"

#include "model/formats/files.h"
#include "model/formats/terrain_files.h"
#include "tests/support/support.h"

#include <QPainter>

#include <set>

namespace beliefnet::test {

QString ScratchSet::prepared(const QString& path) const
{
    const QFileInfo file(folder() + u'/' + path);
    QDir().mkpath(file.path());
    return file.filePath();
}

QString ScratchSet::write(const QString& path, const QByteArray& bytes) const
{
    QFile file(prepared(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return file.fileName();
}

QString ScratchSet::write(const QString& path, const QJsonObject& json) const
{
    return write(path, QJsonDocument(json).toJson());
}

QString ScratchSet::write(const QString& path, const QImage& image) const
{
    if (!image.save(prepared(path)))
        qFatal("cannot write %s", qPrintable(path));
    return prepared(path);
}

void ScratchSet::writeFrame(const QString& name, const QImage& mask) const
{
    write("labelmap.txt", labelMap);
    write("images/" + name + ".jpg", picture());
    write("masks/" + name + ".png", mask);
}

Dataset ScratchSet::read(const DatasetOptions& options) const
{
    return must(readDataset(folder(), options));
}

Result<DecodedFrame> ScratchSet::firstFrame(const DatasetOptions& options) const
{
    return readDataset(folder(), options).and_then([](const Dataset& dataset) {
        return readFrame(dataset, {}, standardOntology());
    });
}

QStringList ScratchSet::frameNames() const
{
    const Dataset dataset = read();
    QStringList names;
    for (const FrameIndex index : dataset.frameIndices())
        names.append(dataset.frame(index).name);
    return names;
}

QImage ScratchSet::picture()
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::gray);
    return image;
}

QImage ScratchSet::colourMask(bool isSmooth)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(qRgb(0, 200, 0));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    painter.setPen(Qt::NoPen);
    painter.fillRect(0, 0, 128, 32, QColor(0, 0, 255));
    painter.setBrush(QColor(200, 100, 0));
    painter.drawPolygon(QPolygon({{60, 40}, {75, 40}, {110, 96}, {45, 96}}));
    painter.setBrush(QColor(0, 200, 200));
    painter.drawEllipse(8, 55, 28, 22);
    return image;
}

QImage ScratchSet::valueMask(const QList<int>& values, QImage::Format format)
{
    const QList<QRgb> colours{qRgb(0, 0, 255), qRgb(0, 200, 0), qRgb(0, 200, 200), qRgb(200, 100, 0)};
    const QImage coloured = colourMask();
    QImage image(size, format);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const int value = values[colours.indexOf(coloured.pixel(x, y))];
            if (image.depth() == 16)
                viewOf<ushort>(image)(y, x) = static_cast<ushort>(value);
            else
                viewOf<uchar>(image)(y, x) = static_cast<uchar>(value);
        }
    }
    return image;
}

Areas areasOf(const Dataset& dataset, const Frame& frame)
{
    std::array<qint64, maximumLegendSize> counts{};
    for (int y = 0; y < frame.mask.rows; ++y)
        std::for_each(frame.mask[y], frame.mask[y] + frame.mask.cols, [&](SourceClass source) { ++counts[source]; });
    Areas areas;
    for (qsizetype source = 0; source < dataset.legend.size(); ++source) {
        if (counts[source] > 0)
            areas[dataset.legend[source].name] += counts[source];
    }
    return areas;
}

Areas areasOf(const Dataset& dataset, FrameIndex index)
{
    return areasOf(dataset, must(readFrame(dataset, index, standardOntology())).frame);
}

int instanceCount(const Frame& frame)
{
    std::set<ushort> numbers;
    for (int y = 0; y < frame.instances.rows; ++y)
        std::unique_copy(frame.instances[y], frame.instances[y] + frame.instances.cols,
                         std::inserter(numbers, numbers.end()));
    numbers.erase(0);
    return static_cast<int>(numbers.size());
}

QByteArray jpegWithOrientation(const QImage& stored, int orientation)
{
    QBuffer jpeg;
    stored.save(&jpeg, "JPEG");
    // An APP1 segment whose big-endian TIFF has one entry: tag 0x0112, a short.
    const QByteArray exif = QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000" +
                                                QByteArray::number(orientation) + "0000 00000000");
    return jpeg.buffer().insert(2, exif);
}

QByteArray jsonText(QByteArray text)
{
    return text.replace('\'', '"');
}

QString sharedPath(const QString& relative)
{
    return sourcePath("../shared/data/" + relative);
}

} // namespace beliefnet::test
