// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/npy_file.h"

#include "model/formats/decoding/image_file.h"

#include <opencv2/core.hpp>

#include <QMap>
#include <QObject>
#include <QRegularExpression>
#include <QtEndian>

namespace beliefnet {
namespace {

/// The value of a key in the header, which is a Python dictionary.
QString npyField(const QString& header, const QString& key, const QString& pattern)
{
    return QRegularExpression(QString(R"(['"]%1['"]\s*:\s*%2)").arg(key, pattern)).match(header).captured(1);
}

Result<cv::Size> npySizeOf(const QString& shape)
{
    QList<qint64> axes;
    for (const QString& axis : shape.split(u',')) {
        if (!axis.trimmed().isEmpty())
            axes.append(axis.trimmed().toLongLong());
    }
    while (axes.size() > 2 && axes.removeOne(1)) {
    }
    if (axes.size() != 2)
        return failure(QObject::tr("the array has the shape (%1), not rows and columns").arg(shape.left(40)));
    return checkedSize(axes[1], axes[0]);
}

} // namespace

Result<cv::Mat1f> parseNpy(const QByteArray& bytes)
{
    constexpr qsizetype longestHeader = 65'536;
    if (bytes.size() < 12 || !bytes.startsWith("\x93NUMPY"))
        return failure(QObject::tr("this is not a NumPy array"));
    const bool isFirstVersion = bytes[6] == 1;
    const qsizetype headerStart = isFirstVersion ? 10 : 12;
    const qsizetype headerSize = isFirstVersion ? qFromLittleEndian<quint16>(bytes.constData() + 8)
                                                : qFromLittleEndian<quint32>(bytes.constData() + 8);
    if (headerSize > std::min(longestHeader, bytes.size() - headerStart))
        return failure(QObject::tr("the array's header is damaged"));
    const QString header = QString::fromLatin1(bytes.sliced(headerStart, headerSize));

    static const QMap<QString, int> types{{"f2", CV_16F}, {"f4", CV_32F}, {"f8", CV_64F},
                                          {"u2", CV_16U}, {"i2", CV_16S}, {"i4", CV_32S}};
    const QString type = npyField(header, "descr", R"(['"]([^'"]{0,20})['"])");
    if (!types.contains(type.mid(1)))
        return failure(QObject::tr("the array holds \"%1\", not floats or whole numbers of 16 or 32 bits").arg(type));
    const auto size = npySizeOf(npyField(header, "shape", R"(\(([^)]*)\))"));
    if (!size)
        return failure(size.error());

    const bool isByColumns = npyField(header, "fortran_order", R"((\w+))") == "True";
    const int valueBytes = type.back().digitValue();
    const qsizetype dataBytes = qsizetype{size->area()} * valueBytes;
    if (bytes.size() - headerStart - headerSize < dataBytes)
        return failure(QObject::tr("the array is cut short"));
    cv::Mat stored(isByColumns ? cv::Size(size->height, size->width) : *size, types[type.mid(1)]);
    std::copy_n(bytes.constData() + headerStart + headerSize, dataBytes, stored.data);
    if (type.startsWith(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? u'>' : u'<')) {
        for (qsizetype start = 0; start < dataBytes; start += valueBytes)
            std::reverse(stored.data + start, stored.data + start + valueBytes);
    }
    cv::Mat1f values;
    stored.convertTo(values, CV_32F);
    return isByColumns ? cv::Mat1f(values.t()) : values;
}

} // namespace beliefnet
