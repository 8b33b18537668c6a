// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/legend.h"
#include "model/formats/result.h"

/// The files that say what a mask's values and colours mean. These give no entry for unlabelled pixels.
namespace beliefnet {

inline constexpr qint64 maximumLegendBytes = 1024 * 1024;

/// CVAT's `name:R,G,B:parts:actions`, RUGD's `value name R G B`, or a name a line, counted from 0.
Result<Legend> parseLegendText(const QByteArray& bytes);

/// That text, or a table with a name and a value or a colour in each row.
Result<Legend> readLegendFile(const QString& path);

/// Whether it is a table with the columns of a legend, whatever its rows say.
bool isLegendTable(const QString& path);

/// A table of `source_class` and `class`, and for what the data set's legend lacks, `value` or `colour`.
Result<Legend> readMappingFile(const QString& path);
QByteArray mappingCsv(const Legend& legend);

/// The colour that Pascal VOC's palette has at this index.
QRgb vocColour(int index);

} // namespace beliefnet
