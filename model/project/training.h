// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/snapshot.h"

namespace beliefnet {

/// The labelled regions of a project, in the order of its frames and regions.
struct TrainingSet {
    struct Source {
        FrameIndex frame{};
        RegionId region{};
        Pixel anchor;
    };

    std::vector<Sample> samples;
    /// Where each sample is from.
    std::vector<Source> sources;
    /// About labels that had to be left out.
    QStringList warnings;
};

using CancelCheck = std::function<bool()>;

/// Fails if labels exist but none of their frames can be read. If cancelled, the set is incomplete.
Result<TrainingSet> gatherTrainingSet(const Snapshot& snapshot, const CancelCheck& isCancelled = {});

/// Empty if the observer cancels.
std::optional<TrainedModel> trainModel(const Snapshot& snapshot, const TrainingSet& set,
                                       const TrainingObserver& observer = {});

/// The present model after one more sample: provisional until the next retraining.
TrainedModel learnSample(const Snapshot& snapshot, const Sample& sample);

/// Gives the baseline levels.
TrainedModel untrainedModel(const Contents& contents);
Result<TrainedModel> restoreModel(StoredModel stored, const Ontology& ontology);

} // namespace beliefnet
