// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/project/records.h"
#include "model/scene/reshaping.h"

namespace beliefnet {

/// A `Reshaping` as a project keeps it: with the legend's names, which outlast its positions.
struct RegionEdit {
    struct Hold {
        Pixel pixel;
        QString sourceClass;

        bool operator==(const Hold&) const = default;
    };

    Reshape kind{};
    std::vector<Hold> holds;
    std::vector<Pixel> path;

    bool operator==(const RegionEdit&) const = default;
};

/// A name that the legend lacks makes a hold that fits nothing.
Reshaping reshapingOf(const RegionEdit& edit, const QList<LegendEntry>& legend);

/// All of a frame's, in the order in which they were made.
Record regionEditsRecord(const QString& frame, const QList<RegionEdit>& edits);
/// Empty if the record is malformed.
std::optional<QList<RegionEdit>> regionEditsFrom(const QJsonObject& json);

} // namespace beliefnet
