// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"

#include <span>

namespace beliefnet {

inline constexpr qsizetype maximumShapes = 5000;
inline constexpr std::size_t maximumCorners = 100'000;

/// In pixels, where pixel 0,0 reaches from 0,0 to 1,1.
using Polygon = std::vector<cv::Point2d>;

/// Refuses too many, and any that is no number or is absurdly far away.
Result<> checkPoints(std::span<const cv::Point2d> points);

/// Turns a frame's shapes into a mask. Later ones cover earlier ones, and all are clipped to the picture.
class ShapeCanvas
{
public:
    /// The legend outlives it.
    ShapeCanvas(cv::Size size, const Legend& legend);

    /// Chooses what the next shapes belong to: a class as `sourceClassOf` finds it, and an instance from 1, or 0 for
    /// none.
    void choose(const LegendEntry& wanted, int instance);

    /// The pixels whose centres are inside, by the even-odd rule.
    Result<> fillPolygon(const Polygon& corners);
    /// Through the points, with round joins and flat ends.
    Result<> drawLines(const Polygon& points, double width);
    Result<> fillDisc(cv::Point2d centre, double radius);
    /// The pixels of `patch` that are not 0.
    Result<> paste(const cv::Mat1b& patch, cv::Point corner);

    cv::Size size() const { return m_annotation.mask.size(); }
    Annotation finish();

private:
    void fillRow(int y, double left, double right);
    /// Refuses once a frame has taken more steps than any real one does.
    Result<> checkEffort() const;

    const Legend& m_legend;
    Annotation m_annotation;
    SourceClass m_source = 0;
    ushort m_instance = 0;
    /// Where the chosen class is among the unmapped ones, if it is.
    std::optional<qsizetype> m_unmapped;
    qint64 m_effort = 0;
};

/// The size that a file says its shapes were drawn at; if it says none, the picture's.
Result<cv::Size> statedSize(qint64 width, qint64 height, cv::Size picture);

/// The entry with `wanted`'s value or, if that has none, its name; 0 if the legend lacks it.
SourceClass sourceClassOf(const LegendEntry& wanted, const Legend& legend);

/// For formats that give overlapping shapes no order: ground is drawn first, and whatever moves last, so that ground
/// never hides a hazard.
int drawingRank(const LegendEntry& wanted, const Legend& legend);

QString tooManyShapes();
/// For a warning.
QString boxesLeftOut(int count);

} // namespace beliefnet
