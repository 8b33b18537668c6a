// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/route/route.h"
#include "model/route/vehicle.h"

#include <QDateTime>

namespace beliefnet {

struct RouteSettings {
    Vehicle vehicle;
    Caution caution = balanced;

    bool operator==(const RouteSettings&) const = default;
};

enum class Verdict : std::uint8_t { Approved, Rejected };
inline constexpr Names<Verdict, 2> verdictNames{{"approved", "rejected"}};

/// An operator's verdict on one frame's route, with all that it was given on.
struct Decision {
    QString frame;
    Verdict verdict = Verdict::Approved;
    QString note;
    QString author;
    QDateTime time;

    std::optional<GroundPoint> goal;
    RouteSettings settings;
    Camera camera;
    /// Of the picture's file.
    QByteArray pictureHash;
    /// How the route ended, and the class and level of each leg.
    QString answer;
    std::vector<GroundPoint> points;
    /// A `Replay`, packed.
    QByteArray replay;
};

} // namespace beliefnet
