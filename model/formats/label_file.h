// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"
#include "model/scene/frame.h"

#include <QList>

namespace beliefnet {

/// How a label came to be. The latest correction of a region outranks all its other labels, and any person's label
/// outranks one from driving.
enum class Origin : std::uint8_t { Import, Correction, Traversal, Accepted, Carried, Settlement };
inline constexpr Names<Origin, 6> originNames{
    {"import", "correction", "traversal", "accepted", "carried", "settlement"}};

/// A settlement is a correction that was made in sight of authors who disagree.
constexpr bool isCorrection(Origin origin)
{
    return origin == Origin::Correction || origin == Origin::Settlement;
}

/// An answer in place of a level.
enum class Remark : std::uint8_t { CannotTell, WrongMask };
inline constexpr Names<Remark, 2> remarkNames{{"cannot_tell", "wrong_mask"}};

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
    /// These are as in `Label`, and empty if the file does not say.
    QString sourceClass;
    std::optional<Remark> remark;
    std::optional<bool> wasModelShown;
    std::optional<Level> firstLevel;
    std::optional<int> revision;
};

/// "Tall Grass " is the class `tall_grass`.
QString classNameFrom(const QString& typed);

/// `frame,x,y`
Result<QList<PointRow>> readPointFile(const QString& path);

/// `frame,x,y,class,level` and the further columns that `labelFileText` writes. One of class and level is enough.
Result<QList<LabelRow>> readLabelFile(const QString& path);
QByteArray labelFileText(const QList<LabelRow>& rows);

} // namespace beliefnet
