// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/scene/segmentation.h"

#include <QString>

namespace beliefnet::test {

/// Checks a finished route against the mask itself, pixel by pixel. It uses nothing of `model/route`.
struct Inspector {
    struct Verdict {
        bool isForbidden = false;
        bool isExcusedBelowBonnet = false;
        bool needsStandOff = false;
    };

    const Segmentation& segmentation;
    Camera camera;
    /// By region index.
    std::vector<Verdict> verdicts;

    /// The first promise that a vehicle on this line breaks; empty if none.
    QString brokenPromise(const std::vector<cv::Point2f>& line, double width, double standOff) const;
    /// Whether anything within `radius` metres of the line is in that region.
    bool reaches(const std::vector<cv::Point2f>& line, double radius, RegionId region) const;
};

/// The radius of the smallest circle through three successive points.
double tightestTurn(const std::vector<cv::Point2f>& line);

} // namespace beliefnet::test
