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
    /// Only without a level. `levelCorrection` counts for it too.
    std::optional<Remark> remark;
    /// Whether the author could see the model's level. Empty for imports that do not say.
    std::optional<bool> wasModelShown;
    /// Of a settlement: the level that its author had given before.
    std::optional<Level> firstLevel;
    /// How often it has been written. It tells an old copy in a colleague's file from the present label.
    int revision = 0;

    bool isAnswer() const { return level || remark; }
    /// The author's own view, for measuring agreement. Driving gives none, and settling changes none.
    std::optional<Level> opinion() const;
    bool operator==(const Label&) const = default;
};

/// `BELIEFNET_AUTHOR` if that is set, else the login name.
QString currentUser();
/// For the rest of this run.
void setCurrentUser(const QString& name);

/// The widest gap in levels between the opinions of two authors.
int disagreementOf(const QList<Label>& labels);

} // namespace beliefnet
