// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/published/network.h"

namespace beliefnet::published {

/// Builds a network from the samples in their order, then optimises it (paper 4.1 and 4.3). Empty if cancelled.
std::optional<Network> trainNetwork(std::span<const Sample> samples, const Knowledge& knowledge,
                                    const EvidenceByRule& evidence, const TrainingOptions& options,
                                    const TrainingObserver& observer);

/// Grows the network by one sample, then steps on it until it is answered correctly, for at most the epochs' number
/// of steps. Parameters that the sample does not activate keep their values.
void learnSample(Network& network, const Sample& sample, const Knowledge& knowledge, const EvidenceByRule& evidence);

} // namespace beliefnet::published
