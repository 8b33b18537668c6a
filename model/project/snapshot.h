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

/// What someone who labels a frame knows of the model's opinion.
enum class Sight : std::uint8_t {
    Open,
    /// It is hidden now, but was shown before.
    Glimpsed,
    Blind,
};

/// The level to show and to drive by. Empty for background, unrated ground, and ground whose mask is wrong.
std::optional<Level> shownLevel(Role role, const Assessment& assessment, std::optional<Level> label,
                                std::optional<Remark> remark);

/// A frame with the model's answers. It keeps what they were made from, so its explanations always match them.
struct AssessedFrame {
    FrameIndex index{};
    std::shared_ptr<const LabelledFrame> labelled;
    /// By region index.
    std::vector<Assessment> assessments;
    std::shared_ptr<const Knowledge> knowledge;
    ModelPointer model;
    QStringList warnings;
    std::shared_ptr<const LevelScale> levelScale;
    Sight sight = Sight::Open;

    bool isBlind() const { return sight != Sight::Open; }
    const LevelScale& scale() const { return *levelScale; }
    const Segmentation& segmentation() const { return labelled->scene->segmentation; }
    const Ontology& ontology() const { return knowledge->ontology; }
    const Assessment& assessment(RegionId id) const { return assessments[indexOf(id)]; }
    ClassId classId(RegionId id) const { return labelled->region(id).classId(); }
    Role role(RegionId id) const { return ontology().role(classId(id)); }
    Precision precision() const;

    /// See `shownLevel`.
    std::optional<Level> level(RegionId id) const;
    bool labelCrossesRedLine(RegionId id) const;
    std::optional<Explanation> explanation(RegionId id) const;
    /// The listed regions that are not background, with those that the mask leaves unlabelled last.
    std::vector<RegionId> regionsToLabel() const;
    /// In that order, the first after `from` that can be rated and has no answer.
    std::optional<RegionId> nextUnlabelled(std::optional<RegionId> from = {}) const;
    /// The largest stretch of trail, else of any surface.
    std::optional<RegionId> mainGround() const;
};

AssessedFrame assessFrame(const Snapshot& snapshot, FrameIndex index, const FrameStore::Loaded& loaded);
Result<AssessedFrame> assessFrame(const Snapshot& snapshot, FrameIndex index);

/// The frame without the model's levels and other authors' answers. Their classes stay.
AssessedFrame blindfolded(AssessedFrame frame, Sight sight);

/// The error says that the pixel is outside the picture.
Result<RegionId> regionAt(const Segmentation& segmentation, Pixel pixel);

} // namespace beliefnet
