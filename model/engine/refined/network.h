// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/belief_graph.h"
#include "model/engine/refined/observing.h"

#include <nlohmann/json_fwd.hpp>

#include <cmath>
#include <span>

namespace beliefnet::refined {

/// How strongly each input is true of one context, by `InputId`.
using Strengths = std::vector<double>;

/// A belief of one or two parts in one layer. It fires as its weaker part does.
struct Shift {
    /// The belief's parts, at hand; the same twice if it has one.
    std::array<InputId, 2> parts{};
    /// In levels.
    double weight = 0;
    BeliefId belief{};
    std::string key;

    double firing(const Strengths& strengths) const
    {
        return std::min(strengths[indexOf(parts[0])], strengths[indexOf(parts[1])]);
    }
};

/// A part of a correction's chain.
struct Link {
    InputId input{};
    /// Its strength in the corrected context.
    double peak = 1;

    double threshold() const { return peak / 2; }
    /// 1 from the peak up, and 0 from the threshold down.
    double firing(double strength) const
    {
        // The ramp's positive part, without the branch that `std::max` compiles to.
        const double ramp = strength / peak - 0.5;
        return std::min(ramp + std::abs(ramp), 1.0);
    }
};

/// That of the weakest link.
double firingOf(std::span<const Link> links, const Strengths& strengths);

/// The belief that makes one correction hold.
struct Chain {
    /// In the order of the belief's parts.
    std::vector<Link> links;
    double weight = 0;
    BeliefId belief{};
    std::string key;
};

/// What has been learnt for one class and, but for its chains, for its descendants.
struct Layer {
    double bias = 0;
    std::vector<Shift> shifts;
    std::vector<Chain> chains;
    /// The labels that it was fitted to, and of those the ones of this very class.
    int labelCount = 0;
    int ownLabelCount = 0;
    /// Where a class without a baseline starts: the mean of its own labels.
    std::optional<double> anchor;
    /// The sum over its labels of each input's squared strength, by `InputId`; 0 beyond the end.
    std::vector<double> exposures;

    double exposure(InputId id) const { return indexOf(id) < exposures.size() ? exposures[indexOf(id)] : 0; }
    /// Roughly how many of its labels the link fires on.
    double commonness(const Link& link) const { return exposure(link.input) / (link.peak * link.peak); }
};

/// The L2 penalties. Their inverses are also the doubt in a weight that no label has borne on.
inline constexpr double slopeRidge = 20;
constexpr double biasRidge(ClassId layer)
{
    return layer == anyClass ? 2 : 5;
}
constexpr double beliefRidge(double scale)
{
    return 3 / (scale * scale);
}

/// The baseline that the slope leaves where it is.
inline constexpr double slopePivot = 4;

struct FamilyFit {
    int labelCount = 0;
    /// The mean squared miss on those labels, drawn towards this first guess.
    double noise = 0.4;

    /// From 0 with no labels to 1 with enough for what they share to be more than chance.
    double maturity() const { return std::min(1.0, labelCount / 25.0); }
};

struct Network {
    BeliefGraph graph;
    std::map<ClassId, Layer> layers;
    /// Ground starts at its baseline plus this for each level that the baseline is above `slopePivot`.
    double slope = 0;
    double slopeExposure = 0;
    /// By `Family`.
    std::array<FamilyFit, 2> families;

    /// Null for a class that no label has borne on.
    const Layer* layer(ClassId classId) const;
    /// What the class's level is reckoned from; empty if it has neither a baseline nor a label.
    std::optional<double> base(ClassId classId, const Ontology& ontology) const;

    /// The belief has one or two parts.
    Shift makeShift(ClassId scope, BeliefId belief, double weight, const Ontology& ontology) const;
    Chain makeChain(ClassId scope, BeliefId belief, std::vector<Link> links, double weight,
                    const Ontology& ontology) const;
};

nlohmann::json networkToJson(const Network& network, const Ontology& ontology);
/// Throws on malformed input.
Network networkFromJson(const nlohmann::json& json, const Ontology& ontology);

} // namespace beliefnet::refined
