// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/review.h"

#include <QJsonObject>

namespace beliefnet {

/// What an operator saw when deciding, in words and numbers that need no model, mask or ontology.
struct Replay {
    struct Region {
        std::vector<std::vector<Pixel>> chains;
        std::optional<Level> level;
    };

    /// A leg, or what the route stopped for.
    struct Step {
        QString text;
        QString reason;
        std::optional<Level> level;
        /// Positions in `points`; equal for what the route stopped for.
        std::size_t firstPoint = 0;
        std::size_t lastPoint = 0;
        /// As the `explain` command writes it; empty for unrated ground.
        QJsonObject explanation;
    };

    cv::Size pictureSize;
    std::vector<Region> regions;
    std::vector<GroundPoint> points;
    QString summary;
    std::vector<Step> steps;
    /// Each with its kind.
    QStringList rules;
};

Replay recordReplay(const AssessedFrame& frame, const Route& route);

QByteArray packReplay(const Replay& replay);
Replay unpackReplay(const QByteArray& packed);

} // namespace beliefnet
