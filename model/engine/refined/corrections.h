// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/refined/pass.h"

/// A correction that the fit still misses gets a chain: a few of its context's predicates that together set it apart
/// from the other labels of its class, with just the weight that it lacks.
namespace beliefnet::refined {

/// After the fit. The weights are settled together, since one chain may fire on another's context. Of corrections that
/// contradict each other in contexts that no chain tells apart, the highest holds.
void chainCorrections(Network& network, std::span<const Sample> samples, const Knowledge& knowledge);

/// Without the other labels at hand, it chains the predicates that the class has met least. The network has a layer
/// for the class and an input for each sighting of the sample's pass.
void chainProvisionally(Network& network, const Pass& pass, const Sample& sample, const Ontology& ontology);

} // namespace beliefnet::refined
