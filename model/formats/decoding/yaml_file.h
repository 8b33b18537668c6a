// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/decoding/plain_text.h"
#include "model/formats/result.h"

#include <yaml-cpp/yaml.h>

#include <QObject>

namespace beliefnet {

inline constexpr qsizetype maximumYamlBytes = 1024 * 1024;

/// What `read` makes of the first document. It may let yaml-cpp throw.
template <typename Value, typename Read>
Result<Value> parseYaml(const QByteArray& bytes, const Read& read)
{
    if (bytes.size() > maximumYamlBytes)
        return failure(QObject::tr("the file is larger than the limit of %1 MB").arg(maximumYamlBytes >> 20));
    try {
        // OpenCV's first line is no YAML.
        return read(YAML::Load(linesOf(bytes).replace("%YAML:", "#").toStdString()));
    } catch (const YAML::Exception& error) {
        const QString cause = QString::fromStdString(error.msg);
        return failure(error.mark.is_null() ? cause : QObject::tr("line %1: %2").arg(error.mark.line + 1).arg(cause));
    }
}

} // namespace beliefnet
