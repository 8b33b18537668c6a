// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset_readers.h"
#include "model/formats/frame_reader.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace beliefnet::test {

/// Pixels by the legend's names, with all that maps to no class under "unlabelled".
using Areas = QMap<QString, qint64>;

/// A scratch folder for a data set that a test writes file by file.
class ScratchSet
{
public:
    static constexpr QSize size{128, 96};
    static constexpr const char* labelMap = "# label:color_rgb:parts:actions\nbackground:0,0,0::\nsky:0,0,255::\n"
                                            "grass:0,200,0::\npuddle:0,200,200::\ntrail:200,100,0::\n";

    static QImage picture();
    /// In the colours of `labelMap`: sky above grass, with a trail that narrows and a round puddle.
    static QImage colourMask(bool isSmooth = false);
    /// The same with these values for sky, grass, puddle and trail, as `Format_Grayscale8` or 16.
    static QImage valueMask(const QList<int>& values, QImage::Format format = QImage::Format_Grayscale8);

    QString folder() const { return outside("set"); }
    QString outside(const QString& name) const { return m_scratch.filePath(name); }

    /// These take a path in the data set, make its folder, and return the whole path.
    QString write(const QString& path, const QByteArray& bytes) const;
    QString write(const QString& path, const QJsonObject& json) const;
    QString write(const QString& path, const QImage& image) const;

    /// `images/NAME.jpg`, `masks/NAME.png` and `labelmap.txt`.
    void writeFrame(const QString& name, const QImage& mask = colourMask()) const;

    Dataset read(const DatasetOptions& options = {}) const;
    Result<DecodedFrame> firstFrame(const DatasetOptions& options = {}) const;
    QStringList frameNames() const;

private:
    QString prepared(const QString& path) const;

    QTemporaryDir m_scratch;
};

Areas areasOf(const Dataset& dataset, const Frame& frame);
Areas areasOf(const Dataset& dataset, FrameIndex index = {});
int instanceCount(const Frame& frame);

/// A JPEG that says that it is to be turned: 6 is a quarter turn clockwise.
QByteArray jpegWithOrientation(const QImage& stored, int orientation);

/// With apostrophes for its quotation marks, which moc cannot read in a raw string.
QByteArray jsonText(QByteArray text);

/// Under `../shared/data`, which a machine may not have.
QString sharedPath(const QString& relative);

} // namespace beliefnet::test

#define SKIP_WITHOUT_SHARED(relative)                                                                                  \
    if (!QFileInfo::exists(beliefnet::test::sharedPath(relative)))                                                     \
    QSKIP("../shared/data/" relative " is not here")
