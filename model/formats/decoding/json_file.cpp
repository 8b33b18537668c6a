// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/decoding/json_file.h"

#include "model/formats/files.h"

#include <QJsonDocument>
#include <QObject>

namespace beliefnet {

Result<QJsonObject> parseJsonObject(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        return failure(QObject::tr("line %1 is not valid JSON in UTF-8: %2")
                           .arg(bytes.left(error.offset).count('\n') + 1)
                           .arg(error.errorString()));
    }
    if (!document.isObject())
        return failure(QObject::tr("this is a bare list, which names neither pictures nor classes"));
    return document.object();
}

Result<QJsonObject> readJsonObject(const QString& path)
{
    return readBytes(path).and_then([&](const QByteArray& bytes) { return inFile(path, parseJsonObject(bytes)); });
}

} // namespace beliefnet
