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
    /// The latest remark, where no label's level counts. A wrong mask also overrules earlier drivable levels.
    std::optional<Remark> remark;
    /// Specks are not, unless they are mobile or labelled.
    bool isListed = true;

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

/// All that a labelled frame takes from a project's contents.
struct FrameInputs {
    FrameInputs(const Contents& contents, const QString& frame);

    /// The scene depends on these two.
    QList<RegionEdit> regionEdits;
    QMap<QString, ClassDefinition> classEdits;
    QList<Label> labels;
    FrameTags tags;
    Metres tau;

    bool givesSameScene(const FrameInputs& other) const
    {
        return regionEdits == other.regionEdits && classEdits == other.classEdits;
    }
    bool operator==(const FrameInputs&) const = default;
};

/// Tags as rules and models compare them: in lower case.
Tags foldedTags(const FrameTags& tags);

LabelledFrame labelFrame(std::shared_ptr<const Scene> scene, const Dataset& dataset, FrameIndex index,
                         const Contents& contents);

} // namespace beliefnet
