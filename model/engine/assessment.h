// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/model.h"

namespace beliefnet {

/// The model's answer for one region, after hazard floors and red lines.
struct Assessment {
    /// Empty for background and for unrated ground, which is never drivable.
    std::optional<Level> level;
    /// The most probable level before clamping.
    Level freeLevel;
    /// Each level holds the probability of all the levels that clamp to it.
    PerLevel probabilities{};
    /// What the red lines allow together. The bounds cross where two disagree.
    LevelRange redLines;
    /// The most probable levels, after clamping, that together hold at least 85% of the probability. It includes
    /// `level`.
    LevelRange likely;
    /// The model has seen few labels like this region, or none of its class.
    bool isUnfamiliar = false;

    double confidence() const { return level ? probabilities[level->index()] : 0; }
    bool redLinesConflict() const { return redLines.lowest > redLines.highest; }

    /// The level to show and to drive by: the label if there is one, though never below a red line.
    std::optional<Level> levelGiven(std::optional<Level> label) const
    {
        return label ? std::max(*label, redLines.lowest) : level;
    }
};

Assessment assess(const Model& model, const Knowledge& knowledge, const Context& context);

/// Empty where `assess` gives no level.
std::optional<Explanation> explain(const Model& model, const Knowledge& knowledge, const Context& context);

/// False for background and unlabelled pixels, which no model rates or learns from.
bool isRateable(ClassId classId, const Ontology& ontology);

} // namespace beliefnet
