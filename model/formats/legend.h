// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/level.h"

#include <QList>
#include <QRgb>
#include <QString>

namespace beliefnet {

/// With its first entry, which is for unlabelled pixels.
inline constexpr qsizetype maximumLegendSize = 256;

struct LegendEntry {
    /// The data set's own name for it.
    QString name;
    /// Its value in a grey mask or its number in a YOLO file, and its colour in other masks.
    std::optional<int> value;
    std::optional<QRgb> colour;
    /// The class it maps to. A reader that leaves it empty has one suggested by the name.
    QString className;
    /// Used only if the ontology lacks that class. Without either, the new class is unrated.
    QString parent;
    std::optional<Level> baseline;
    /// The data set files people under it, so routes keep the stand-off until a label gives a region a finer class.
    bool mayHoldPeople = false;

    bool operator==(const LegendEntry&) const = default;
};

using Legend = QList<LegendEntry>;

/// A value, colour or name that a frame has and the legend lacks.
struct UnmappedValue {
    /// What the legend would need for it.
    LegendEntry entry;
    qint64 pixels = 0;
};

} // namespace beliefnet
