// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/engine/random.h"
#include "model/terrain/level.h"

#include <Eigen/Core>

namespace beliefnet::study {

/// A node's attributes that are not 0, each with its position.
using SageNode = std::vector<std::pair<Eigen::Index, double>>;

/// A context graph is a star, so one layer of aggregation sees all of it.
struct SageGraph {
    SageNode target;
    /// In the order in which the aggregator reads them.
    std::vector<SageNode> neighbours;
};

/// One GraphSAGE layer with the LSTM aggregator (Hamilton, Ying and Leskovec, 2017, algorithm 1), under a softmax over
/// the levels that serves only to train it.
class SageNetwork
{
public:
    static constexpr int memorySize = 16;
    static constexpr int embeddingSize = 24;
    using Embedding = Eigen::Matrix<double, embeddingSize, 1>;

    SageNetwork(Eigen::Index attributeCount, Random& random);

    Eigen::VectorXd& parameters() { return m_parameters; }

    /// Of length 1, unless it is all 0.
    Embedding embed(const SageGraph& graph) const;
    /// Returns the cross-entropy, and adds its gradient to `gradient`, which is laid out like the parameters.
    double addGradient(const SageGraph& graph, Level label, Eigen::VectorXd& gradient) const;

private:
    Eigen::Index m_attributeCount;
    Eigen::VectorXd m_parameters;
};

} // namespace beliefnet::study
