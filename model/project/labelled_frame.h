// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/frame_keys.h"
#include "model/scene/scene.h"

namespace beliefnet {

struct LabelledRegion {
    /// Its `target` is the region's present class.
    Context context;
    /// Every author's.
    QList<Label> labels;
    /// The one whose level counts: the latest correction, else the highest.
    std::optional<Label> countingLabel;
    /// The latest remark, where no label's level counts. A wrong mask also overrules earlier drivable levels.
    std::optional<Remark> remark;
    /// Specks are not, unless they are mobile or labelled.
    bool isListed = true;
    /// That of its class, when the context was made.
    Role role = Role::Unknown;

    ClassId classId() const { return context.target; }
    bool isAnswered() const { return countingLabel || remark; }
    /// Sets `countingLabel` and `remark` from `labels`.
    void weighLabels(ClassId present, const Ontology& ontology);
    std::optional<Level> labelLevel() const { return countingLabel ? countingLabel->level : std::nullopt; }
};

/// A scene with the project's labels and tags laid on it.
struct LabelledFrame {
    std::shared_ptr<const Scene> scene;
    /// By region index.
    std::vector<LabelledRegion> regions;
    /// Labels that no longer fit the mask. They are kept, and do not count.
    QList<Label> displaced;
    /// What it was made from, if `FrameStore` made it. A scene that is decoded again has the same key.
    FrameKeys keys;

    const LabelledRegion& region(RegionId id) const { return regions[indexOf(id)]; }
    /// In reading order.
    std::vector<RegionId> listedRegions() const;
};

/// What a label records of the ground that it was made on: the legend's name, or where a drawn region starts.
QString sourceNameOf(const Region& region, const QList<LegendEntry>& legend);
bool isSourceName(const QString& name, const QList<LegendEntry>& legend);

/// The region that a label is on; empty if it is displaced.
std::optional<RegionId> regionOf(const Label& label, const Segmentation& segmentation,
                                 const QList<LegendEntry>& legend);

/// The latest correction's class; else the one with the highest baseline, where unrated counts as impassable.
ClassId countingClass(const QList<Label>& labels, ClassId maskClass, const Ontology& ontology);

/// Tags as rules and models compare them: in lower case.
Tags foldedTags(const FrameTags& tags);

/// `earlier`, if given, is of the same scene. Its contexts, which are slow to make in a crowd, are kept if they still
/// hold.
LabelledFrame labelFrame(std::shared_ptr<const Scene> scene, const Dataset& dataset, FrameIndex index,
                         const Contents& contents, const LabelledFrame* earlier = nullptr);

} // namespace beliefnet
