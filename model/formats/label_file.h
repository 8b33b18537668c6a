// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"
#include "model/scene/frame.h"

#include <QList>

namespace beliefnet {

/// How a label came to be. The latest correction of a region outranks all its other labels, and any person's label
/// outranks one from driving.
enum class Origin : std::uint8_t { Import, Correction, Traversal, Accepted };
inline constexpr Names<Origin, 4> originNames{{"import", "correction", "traversal", "accepted"}};

/// A pixel of a frame, as a file names it.
struct PointRow {
    int line = 0;
    QString frame;
    Pixel pixel;
};

struct LabelRow {
    PointRow point;
    /// Empty, like an empty level, to leave that as it is.
    QString className;
    std::optional<Level> level;
    /// Empty for the current user's correction.
    QString author;
    Origin origin = Origin::Import;
    /// The class that the level was given for, if that is not the row's or the region's.
    QString levelFor;
};

/// "Tall Grass " is the class `tall_grass`.
QString classNameFrom(const QString& typed);

/// `frame,x,y`
Result<QList<PointRow>> readPointFile(const QString& path);

/// `frame,x,y,class,level,author,origin,level_for`. The last three, and one of class and level, may be left out.
Result<QList<LabelRow>> readLabelFile(const QString& path);
QByteArray labelFileText(const QList<LabelRow>& rows);

} // namespace beliefnet
