// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/label_file.h"

namespace beliefnet {

/// What one author says of the region under a pixel.
struct Label {
    QString frame;
    Pixel pixel;
    QString author;
    /// Empty if the author gave only a level.
    QString className;
    std::optional<Level> level;
    /// The legend's name for the mask at that pixel when the label was made; empty if the mask could not be read. If
    /// the mask now says otherwise, the label is displaced.
    QString sourceClass;
    Origin origin = Origin::Import;
    /// Counts up over a project's corrections; 0 for other labels.
    qint64 correctionNumber = 0;

    bool operator==(const Label&) const = default;
};

} // namespace beliefnet
