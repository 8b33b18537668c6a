// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/names.h"

#include <cstdint>
#include <functional>

namespace beliefnet {

enum class Recipe : std::uint8_t { Published, Refined };
inline constexpr Names<Recipe, 2> recipeNames{{"published", "refined"}};

/// The four functions of paper 5.5. `LearnableRelu` is `max(x, 0) * p`, with a trained p for each node.
enum class Activation : std::uint8_t { Linear, LeakyRelu, HardSigmoid, LearnableRelu };
inline constexpr Names<Activation, 4> activationNames{{"linear", "leaky_relu", "hard_sigmoid", "learnable_relu"}};

/// The defaults are the paper's: its rate and epochs, and the best pair of its Table 2.
struct PublishedOptions {
    Activation inputActivation = Activation::Linear;
    Activation beliefActivation = Activation::LearnableRelu;
    /// Whether "puddle, low left" and "puddle, high right" are different inputs.
    bool useRelations = false;
    int epochs = 15;
    /// Adam's step in the first epoch. It falls along a half cosine.
    double learningRate = 0.001;

    bool operator==(const PublishedOptions&) const = default;
};

struct TrainingOptions {
    Recipe recipe = Recipe::Refined;
    std::uint32_t seed = 1;
    PublishedOptions published;

    bool operator==(const TrainingOptions&) const = default;
};

struct TrainingStep {
    /// From 1.
    int step = 0;
    /// The most steps that this run may take.
    int stepCount = 0;
    /// The mean over the training samples.
    double loss = 0;
};

enum class Proceed : std::uint8_t { Continue, Cancel };

/// Called on the training thread after each pass, or each few quick passes, over the samples. May be empty.
using TrainingObserver = std::function<Proceed(const TrainingStep&)>;

} // namespace beliefnet
