// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>

#include <optional>

namespace beliefnet {

/// What the user has said of a data set that its files do not say.
struct DatasetOptions {
    bool operator==(const DatasetOptions&) const = default;
};

/// This is part of the project format. An empty object stands for the defaults; a malformed one gives nothing.
QJsonObject datasetOptionsJson(const DatasetOptions& options);
std::optional<DatasetOptions> datasetOptionsFrom(const QJsonObject& json);

} // namespace beliefnet
