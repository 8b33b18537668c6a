// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/formats/decoding/depth_file.h"

/// What a data set turns out to hold, for the user to check before relying on it.
namespace beliefnet {

inline constexpr std::size_t mostCountedFrames = 200;

struct ClassCensus {
    /// By the legend's names.
    QHash<QString, qint64> pixels;
    /// The commonest first.
    QList<UnmappedValue> unmapped;
    qint64 allPixels = 0;
    int countedFrames = 0;
    /// A line for each frame that cannot be read.
    QStringList problems;
};

/// Of up to `mostCountedFrames` frames, evenly apart. `report` gets the count so far after each batch and at the end,
/// and stops it by returning false.
void countClasses(const Dataset& dataset, const std::function<bool(const ClassCensus&)>& report);

/// The legend's names whose classes have no level yet, other than unlabelled and background.
QStringList unratedSourceClasses(const Legend& legend, const Ontology& ontology);

/// Of the first depth map, in its own unit.
Result<DepthRange> sampleDepthRange(const Dataset& dataset);
/// "The first depth map reaches from 1.4 m to 6.6 m, ..."
QString depthRangePhrase(const DepthRange& range, double unitsPerMetre);

} // namespace beliefnet
