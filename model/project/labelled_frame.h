// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/project/contents.h"
#include "model/scene/scene.h"

namespace beliefnet {

struct LabelledRegion {
    /// Its `target` is the region's present class.
    Context context;
    /// Every author's.
    QList<Label> labels;
    /// The one whose level counts: the latest correction, else the highest.
    std::optional<Label> countingLabel;
    /// Specks are not, unless they are mobile or labelled.
    bool isListed = true;

    ClassId classId() const { return context.target; }
    std::optional<Level> labelLevel() const { return countingLabel ? countingLabel->level : std::nullopt; }
};

/// A scene with the project's labels and tags laid on it.
struct LabelledFrame {
    std::shared_ptr<const Scene> scene;
    /// By region index.
    std::vector<LabelledRegion> regions;
    /// Labels that no longer fit the mask. They are kept, and do not count.
    QList<Label> displaced;

    const LabelledRegion& region(RegionId id) const { return regions[indexOf(id)]; }
    /// In reading order.
    std::vector<RegionId> listedRegions() const;
};

/// The region that a label is on; empty if it is displaced.
std::optional<RegionId> regionOf(const Label& label, const Segmentation& segmentation,
                                 const QList<LegendEntry>& legend);

/// The latest correction's class; else the one with the highest baseline, where unrated counts as impassable.
ClassId countingClass(const QList<Label>& labels, ClassId maskClass, const Ontology& ontology);

/// Tags as rules and models compare them: in lower case.
Tags foldedTags(const FrameTags& tags);

LabelledFrame labelFrame(std::shared_ptr<const Scene> scene, const Dataset& dataset, FrameIndex index,
                         const Contents& contents);

} // namespace beliefnet
