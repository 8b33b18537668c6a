// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/formats/dataset_options.h"

namespace beliefnet {

/// The built-in sample drive: a folder like any other, inside the program.
inline constexpr const char* sampleDriveFolder = ":/sample";

/// One layout of files.
struct DatasetReader {
    bool (*recognises)(const QString& folder);
    /// Lists the frames without decoding them.
    Result<Dataset> (*read)(const QString& folder);
};

extern const DatasetReader manifestReader;
extern const DatasetReader yamahaReader;

/// Recognises the layout and lists the frames. There is at least one.
Result<Dataset> readDataset(const QString& folder, const DatasetOptions& options = {});

} // namespace beliefnet
