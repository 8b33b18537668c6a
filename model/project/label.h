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
    /// Of the level, if there is one.
    Origin origin = Origin::Import;
    /// These count up over a project's corrections, and are 0 where that part is no correction.
    qint64 levelCorrection = 0;
    qint64 classCorrection = 0;
    /// The region's class when the level was given; empty if the mask could not be read.
    QString levelFor;

    bool operator==(const Label&) const = default;
};

} // namespace beliefnet
