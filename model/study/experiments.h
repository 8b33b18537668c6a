// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/study/splits.h"
#include "model/study/systems.h"
#include "model/study/tasks.h"

#include <variant>

namespace beliefnet::study {

enum class Experiment : std::uint8_t {
    Comparison,   ///< paper, Table 1
    Grass,        ///< the same, learning and scoring grass alone
    TrainingSize, ///< paper, Figures 7 and 8
    Activations,  ///< paper, Table 2: `published` on grass, with each pair of activation functions
    UnseenClass,  ///< each of the commonest classes in turn is left out of the training folds, and scored
    MaskOnly,     ///< the comparison, on examples whose contexts the caller has made from the masks alone
    Corrections,  ///< each wrong level in turn is corrected, and `refined` retrained
};

constexpr std::size_t usualRepeats(Splitting splitting)
{
    return splitting == Splitting::Paper ? 15 : 5;
}
inline constexpr std::size_t mostRepeats = 50;

struct Protocol {
    Scope scope = Scope::Surfaces;
    Splitting splitting = Splitting::Folds;
    std::size_t repeats = usualRepeats(splitting);
    /// Of the first repeat's splits. Each further repeat adds 1.
    std::uint32_t seed = 1;

    bool operator==(const Protocol&) const = default;
};

struct Plan {
    Experiment experiment{};
    Protocol protocol;
    /// `Activations` and `Corrections` are each about one system, and ignore this.
    std::vector<System> systems{allSystems.begin(), allSystems.end()};
    /// For both recipes.
    TrainingOptions training;
    /// 0 for all cores. The findings do not depend on it.
    unsigned threads = 0;

    /// The protocol's, unless the experiment is about grass.
    Scope scope() const;
};

struct ActivationPair {
    Activation input{};
    Activation belief{};

    bool operator==(const ActivationPair&) const = default;
};

enum class Familiarity : std::uint8_t { Familiar, Unfamiliar };

/// What sets a series apart from others of its system, besides the training size.
using Subject = std::variant<std::monostate, ClassId, ActivationPair, Familiarity>;

/// One system's answers under one condition.
struct Series {
    System system{};
    Subject subject;
    /// The mean number of labels that it learnt from.
    std::size_t trainSize = 0;
    std::vector<Outcomes> repeats;
};

/// Every system meets the same splits. The same arguments give the same series.
tl::expected<std::vector<Series>, Failure> runExperiment(const Plan& plan, std::span<const Example> examples,
                                                         const Knowledge& knowledge, const Watcher& watcher = {});

/// Of the contexts' targets: at most `count`, the commonest first.
std::vector<ClassId> commonestClasses(std::span<const Example> examples, const Indices& scored, std::size_t count);

std::vector<Sample> samplesAt(std::span<const Example> examples, const Indices& indices);
std::vector<Context> contextsAt(std::span<const Example> examples, const Indices& indices);

} // namespace beliefnet::study
