// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/drive_log.h"
#include "model/project/snapshot.h"

/// Makes the edits that come from a vehicle's logs. A file counts whole or not at all, and reading one is slow.
namespace beliefnet {

/// A frame's new route replaces the one logged before.
Result<Edit> importLoggedRoutes(const Snapshot& snapshot, const QString& path);

/// What driving over a region says of its level.
struct TraversalProposal {
    FrameIndex frame{};
    ClassId classId{};
    /// The level that the vehicle drove by.
    Level expected;
    TraversalRow evidence;
    /// Of origin `Traversal`.
    Label label;
    /// The region's earlier traversal labels, which this one replaces.
    QList<Label> replaced;
};

struct TraversalReport {
    std::vector<TraversalProposal> proposals;
    /// Regions that were driven on, but keep their level.
    int labelledByPeople = 0;
    int hazardsOrUnrated = 0;
    /// The frames in which the vehicle slipped or stuck on ground that a person rated as easier.
    QStringList contradictedFrames;

    QString summary() const;
};

/// The level whose speed is nearest, with ties to the slower. A slip gives at least one more than `expected`, and
/// getting stuck gives 9.
Level traversalLevel(const TraversalRow& row, Level expected, float topSpeed, const LevelScale& scale);

/// One proposal for each region driven on, from its worst row.
Result<TraversalReport> proposeTraversalLabels(const Snapshot& snapshot, const QString& path);
Edit acceptTraversals(const std::vector<TraversalProposal>& proposals, const QString& path);

} // namespace beliefnet
