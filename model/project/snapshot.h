// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/assessment.h"
#include "model/project/edit.h"
#include "model/project/frame_store.h"
#include "model/wording/phrases.h"

namespace beliefnet {

/// A project at one moment. Copies are cheap; background jobs work on one while edits go on.
struct Snapshot {
    std::shared_ptr<FrameStore> frames;
    /// Why the data set cannot be read, in which case it has no frames. Everything stored is still there.
    QString datasetProblem;
    Contents contents;
    /// Before any training, a model that gives the baseline levels.
    TrainedModel trained;

    const Dataset& dataset() const { return frames->dataset(); }
    const Model& model() const { return *trained.model; }
    Result<std::shared_ptr<const LabelledFrame>> labelledFrame(FrameIndex index) const;
    /// Whether training now would give this same model.
    bool isModelSettled() const;
};

/// A frame with the model's answers. It keeps what they were made from, so its explanations always match them.
struct AssessedFrame {
    FrameIndex index{};
    std::shared_ptr<const LabelledFrame> labelled;
    /// By region index.
    std::vector<Assessment> assessments;
    std::shared_ptr<const Knowledge> knowledge;
    ModelPointer model;
    QStringList warnings;

    const Segmentation& segmentation() const { return labelled->scene->segmentation; }
    const Ontology& ontology() const { return knowledge->ontology; }
    const Assessment& assessment(RegionId id) const { return assessments[indexOf(id)]; }
    ClassId classId(RegionId id) const { return labelled->region(id).classId(); }
    Role role(RegionId id) const { return ontology().role(classId(id)); }
    Precision precision() const;

    /// The level to show and to drive by. Empty for background and unrated ground.
    std::optional<Level> level(RegionId id) const;
    bool labelCrossesRedLine(RegionId id) const;
    std::optional<Explanation> explanation(RegionId id) const;
    /// The listed regions that are not background, with those that the mask leaves unlabelled last.
    std::vector<RegionId> regionsToLabel() const;
    /// In that order, the first after `from` that can be rated and has no label.
    std::optional<RegionId> nextUnlabelled(std::optional<RegionId> from = {}) const;
    /// The largest stretch of trail, else of any surface.
    std::optional<RegionId> mainGround() const;
};

AssessedFrame assessFrame(const Snapshot& snapshot, FrameIndex index, const FrameStore::Loaded& loaded);
Result<AssessedFrame> assessFrame(const Snapshot& snapshot, FrameIndex index);

/// The error says that the pixel is outside the picture.
Result<RegionId> regionAt(const Segmentation& segmentation, Pixel pixel);

} // namespace beliefnet
