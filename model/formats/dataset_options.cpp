// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/dataset_options.h"

namespace beliefnet {

QJsonObject datasetOptionsJson(const DatasetOptions& /*options*/)
{
    return {};
}

std::optional<DatasetOptions> datasetOptionsFrom(const QJsonObject& /*json*/)
{
    return DatasetOptions{};
}

} // namespace beliefnet
