// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/refined/network.h"

namespace beliefnet::refined {

/// A layer's weights, arranged so that a question costs as much as it has predicates.
struct LayerLookup {
    struct PerInput {
        /// The weight of the belief in this input alone.
        double shift = 0;
        /// The doubt in that weight.
        double doubt = 0;
    };
    struct Pair {
        std::array<InputId, 2> parts{};
        double weight = 0;
    };
    /// The chains whose rarest link is on one input.
    struct ChainGroup {
        struct Member {
            /// The chain fires only if the input is stronger than this.
            double threshold = 0;
            const Chain* chain = nullptr;
        };

        InputId input{};
        /// Lowest threshold first.
        std::vector<Member> members;
    };

    const Layer* layer = nullptr;
    /// By `InputId`, as far as the layer's exposures go.
    std::vector<PerInput> inputs;
    /// All the other shifts.
    std::vector<Pair> pairs;
    std::vector<ChainGroup> chainGroups;
};

/// What passes need of a network. It refers to the network, and must be made again after any change but to a bias.
class Lookup
{
public:
    explicit Lookup(const Network& network);

    const Network& network() const { return m_network; }
    const InputIndex& inputs() const { return m_inputs; }
    /// An empty layer for a class that no label has borne on.
    const LayerLookup& layer(ClassId classId) const
    {
        return m_layers[std::min(indexOf(classId), m_layers.size() - 1)];
    }

private:
    const Network& m_network;
    InputIndex m_inputs;
    /// By class. The last is empty.
    std::vector<LayerLookup> m_layers;
};

} // namespace beliefnet::refined
