// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/training.h"

namespace beliefnet {

/// The labelled regions on which a belief fires: those it was learnt from, if the model is up to date.
struct BeliefSources {
    struct Source {
        FrameIndex frame{};
        Pixel anchor;
        /// Above 0, at most 1.
        double firing = 0;
        Sample sample;
    };

    /// Strongest firing first.
    std::vector<Source> sources;

    /// The belief as a rule that these labels bear out.
    Statement asStatement(const LearntBelief& belief, const Ontology& ontology) const;
};

Result<BeliefSources> findBeliefSources(const Snapshot& snapshot, const LearntBelief& belief,
                                        const CancelCheck& isCancelled);

} // namespace beliefnet
