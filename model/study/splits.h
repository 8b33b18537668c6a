// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/context/context.h"

namespace beliefnet::study {

/// One labelled region.
struct Example {
    Sample sample;
    /// Decides whether it is scored. It differs from the context's target if the context has only the mask's classes.
    ClassId labelledClass{};
    /// Equal for the regions of one frame, and only for those.
    std::size_t frame = 0;
    /// The frame's place along the drive: close numbers are likely to be near-identical pictures.
    std::uint64_t place = 0;
};

/// Positions in a list of examples.
using Indices = std::vector<std::size_t>;

/// Which labels are learnt from and scored. `Surfaces` leaves out upright and mobile things, which are nearly always 9
/// or 10 and would flatter any system, and water and crops, which are not among the paper's traversable classes.
enum class Scope : std::uint8_t { Surfaces, Grass, Everything };
inline constexpr Names<Scope, 3> scopeNames{{"surfaces", "grass", "all"}};

Indices examplesIn(Scope scope, std::span<const Example> examples, const Ontology& ontology);

/// No frame is on both sides.
struct Split {
    Indices train;
    Indices test;
};

enum class Splitting : std::uint8_t {
    Folds, ///< five folds, each of whole runs of neighbouring frames
    Paper, ///< one random fifth of the frames (paper 5.2), so that neighbouring frames leak
};
inline constexpr Names<Splitting, 2> splittingNames{{"folds", "paper"}};

inline constexpr std::size_t foldCount = 5;
inline constexpr std::size_t fewestLabels = 10;

/// At least `fewestLabels`, in at least `foldCount` frames.
bool canSplit(std::span<const Example> examples, const Indices& scored);

/// How many places make a run: 25, or as many as leave a short drive two runs for each fold.
std::uint64_t runLength(std::span<const Example> examples, const Indices& scored);

/// The splits of one repeat. The examples must satisfy `canSplit`.
std::vector<Split> makeSplits(std::span<const Example> examples, const Indices& scored, Splitting splitting,
                              std::uint32_t seed);

/// At most `count` of them, in order. With one seed, a smaller draw is part of a larger one.
Indices draw(Indices indices, std::size_t count, std::uint32_t seed);

} // namespace beliefnet::study
