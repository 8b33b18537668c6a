// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>
#include <QSaveFile>
#include <QTextStream>

namespace beliefnet {

tl::unexpected<QString> fileFailure(const QString& path, const QString& cause)
{
    return failure(QString("%1: %2").arg(QDir::toNativeSeparators(path), cause));
}

Result<QByteArray> readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, file.exists() ? file.errorString() : QObject::tr("the file is missing"));
    if (file.size() > maximumFileBytes)
        return fileFailure(path, QObject::tr("the file is larger than the limit of %1 MB").arg(maximumFileBytes >> 20));
    QByteArray bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return fileFailure(path, file.errorString());
    return bytes;
}

QByteArray readEnds(const QString& path)
{
    constexpr qint64 endBytes = 65'536;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(endBytes);
    file.seek(std::max(file.pos(), file.size() - endBytes));
    return start + file.read(endBytes);
}

Result<QString> readText(const QString& path)
{
    return readBytes(path).and_then([&](const QByteArray& bytes) -> Result<QString> {
        QString text = QTextStream(bytes).readAll();
        for (const QChar unreadable : {QChar(QChar::ReplacementCharacter), QChar(QChar::Null)}) {
            if (const qsizetype position = text.indexOf(unreadable); position >= 0) {
                return fileFailure(path, QObject::tr("line %1 is not UTF-8 text; save the file as \"CSV UTF-8\"")
                                             .arg(QStringView(text).first(position).count(u'\n') + 1));
            }
        }
        return text;
    });
}

Result<> writeBytes(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return fileFailure(path, file.errorString());
    return {};
}

} // namespace beliefnet
