// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

namespace beliefnet {

/// The built-in sample drive: a folder like any other, inside the program.
inline constexpr const char* sampleDriveFolder = ":/sample";

/// Recognises the layout and lists the frames without decoding them. There is at least one.
Result<Dataset> readDataset(const QString& folder, const DatasetOptions& options = {});

/// Whether its layout leaves nothing to ask or to guess. This is quick, however large the folder.
bool describesItself(const QString& folder);

/// Applies all but the layout and the annotation file, which need the data set read anew.
Result<Dataset> withOptions(Dataset dataset, const DatasetOptions& options);

/// Its options, with the layout and every suggested class written out, so that later files and versions change neither.
DatasetOptions settledOptions(const Dataset& dataset);

/// No project is made while either is so.
bool lacksLegend(const Dataset& dataset);
bool lacksDepthUnit(const Dataset& dataset);

/// Such as "YOLO segmentation".
QString layoutPhrase(Layout layout);

} // namespace beliefnet
