// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/routing.h"
#include "model/route/trace.h"

#include <QFlags>

namespace beliefnet {

/// Why a frame needs an operator, most urgent first.
enum class Concern : std::uint16_t {
    Unreadable = 1U << 0U,
    /// The logged route crosses ground that cannot be driven, or enters a stand-off.
    LoggedOffLimits = 1U << 1U,
    LoggedOverRedLine = 1U << 2U,
    PictureChanged = 1U << 3U,
    CameraChanged = 1U << 4U,
    VehicleChanged = 1U << 5U,
    AnswerChanged = 1U << 6U,
    MustWait = 1U << 7U,
    NoRoute = 1U << 8U,
    RedLine = 1U << 9U,
    /// Level 7 or 8 is on the route.
    Difficult = 1U << 10U,
    Unfamiliar = 1U << 11U,
    Unsure = 1U << 12U,
    /// Something mobile, or that may be a person, is close to the route.
    SomeoneNear = 1U << 13U,
};
using Concerns = QFlags<Concern>;

/// One frame's route and what there is to say about it.
struct FramePlan {
    GroundGrid grid;
    RouteRequest request;
    Route route;
    /// What the vehicle did, if that was imported.
    std::optional<Trace> logged;
    /// What a decision on the frame has not settled.
    Concerns concerns;
};

/// With the project's caution, and the goal of the frame's decision if it has one.
FramePlan planFrame(const Snapshot& snapshot, const AssessedFrame& frame);

/// What `Decision::answer` holds.
QString answerOf(const Route& route, const Ontology& ontology);
/// Whether the two end alike, over the same classes and levels, and are nowhere more than 0.75 m apart.
bool isSameAnswer(const Route& one, const Route& other, const Ontology& ontology);

/// Ground that is seen and cannot be driven. The camera cannot speak for what is out of view.
bool isOffLimits(const Place& place);
/// Whether a red line sets a lower bound for the region there.
bool isUnderRedLine(const Place& place, const AssessedFrame& frame);

/// Empty if the file cannot be read.
QByteArray pictureHashOf(const FrameFiles& files);

/// For files: `approved`, `rejected`, `outdated` if what was decided on has changed, or empty.
QString standingVerdict(const Decision* decision, Concerns concerns);

/// Most urgent first.
QStringList concernPhrases(Concerns concerns);
/// "The puddle is 6: labelled by ..." or the model's reason.
QString reasonForLevel(const AssessedFrame& frame, RegionId id);

} // namespace beliefnet

Q_DECLARE_OPERATORS_FOR_FLAGS(beliefnet::Concerns)
