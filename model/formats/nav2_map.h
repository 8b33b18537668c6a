// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"
#include "model/route/ground_grid.h"

#include <QStringList>

namespace beliefnet {

/// Writes the grid for Nav2's map server, with x ahead of the camera and y to its left. For `NAME.yaml` these are the
/// cost map (`NAME.yaml`, `NAME.pgm`), the speed mask (`NAME_speed.yaml`, `NAME_speed.pgm`) and the settings that Nav2
/// needs to keep the grades and the unknown ground (`NAME_params.yaml`). Returns the files' paths.
Result<QStringList> writeNav2Maps(const GroundGrid& grid, const QString& yamlPath);

} // namespace beliefnet
