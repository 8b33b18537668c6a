// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

class QWidget;

namespace beliefnet {

enum class Opening : std::uint8_t {
    First,
    /// For a project, whose frames must stay the same ones: the layout is fixed.
    Again,
};

/// Previews the data set, and lets the user map its classes and give its depth unit and camera. `use` is called only if
/// that is accepted.
void openDatasetDialog(QWidget& parent, const Dataset& dataset, FrameIndex shown, const Ontology& ontology,
                       Opening opening, const std::function<void(const DatasetOptions&)>& use);

} // namespace beliefnet
