// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"
#include "model/scene/ground.h"
#include "model/scene/patches.h"

namespace beliefnet {

inline constexpr std::size_t maximumRegions = 5000;

/// A patch of the mask, with the specks that joined it.
struct Region {
    SourceClass sourceClass = 0;
    /// What the legend maps the source class to. Labels may give the region another class.
    ClassId maskClass{};
    int pixels = 0;
    cv::Rect bounds;
    /// Well inside the region, and of its own source class.
    Pixel anchor;
    /// Too small to list, yet not safe to absorb: it may be a hazard.
    bool isSpeck = false;
    /// `Border::other` is a region's index.
    std::vector<Border> borders;
    /// The first point of its outline, if a person drew it. Its source class is then that of unlabelled pixels.
    std::optional<Pixel> drawnFrom;
};

/// The part of a region that a drawn one has taken. Labels made there before belong to what is left of it.
struct Covering {
    /// Its anchor is outside the drawing.
    Region region;
    cv::Rect bounds;
    /// Of the size of `bounds`.
    cv::Mat1b isCovered;
};

/// A frame divided into regions. A run's owner is its region's index.
struct Segmentation {
    RunImage image;
    std::vector<Region> regions;
    /// Oldest first.
    std::vector<Covering> coverings;

    cv::Size size() const { return {image.width, image.height()}; }
    const Region& region(RegionId id) const { return regions[indexOf(id)]; }
    /// Empty outside the picture.
    std::optional<RegionId> regionAt(Pixel pixel) const;
    /// The region's outer and inner edges, as closed and slightly simplified chains of pixels.
    std::vector<std::vector<Pixel>> outline(RegionId id) const;
};

/// Patches under this size are specks: 400 pixels, or a thousandth of a small picture.
int speckLimit(cv::Size size);

/// Specks of plain ground and tiny unlabelled gaps join the neighbour with the longest border, and specks of sky join
/// an impassable one. All others stay. Empty if there would be more than `maximumRegions`.
std::optional<Segmentation> segment(const Frame& frame, const Ground& ground, const Ontology& ontology);

} // namespace beliefnet
