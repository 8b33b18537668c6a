// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/knowledge/knowledge.h"
#include "model/engine/options.h"
#include "model/engine/refined/network.h"

namespace beliefnet::refined {

/// Fits the labels alone: rules act afterwards, so adding one needs no retraining. The loss that the observer sees is
/// the mean squared miss in levels. Empty if it cancels.
std::optional<Network> trainNetwork(std::span<const Sample> samples, const Knowledge& knowledge, std::uint32_t seed,
                                    const TrainingObserver& observer);

/// Nudges the bias of the sample's class, and adds a chain that makes up the rest.
void learnSample(Network& network, const Sample& sample, const Knowledge& knowledge);

} // namespace beliefnet::refined
