// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/sage_network.h"

namespace beliefnet::study {
namespace {

constexpr int memorySize = SageNetwork::memorySize;
constexpr int embeddingSize = SageNetwork::embeddingSize;
constexpr int gateCount = 4 * memorySize;
constexpr int levelCount = Level::count;
/// Keeps the normalisation smooth where every unit is off.
constexpr double lengthFloor = 1e-6;

using Memory = Eigen::Array<double, memorySize, 1>;
using Gates = Eigen::Array<double, gateCount, 1>;
using Embedding = SageNetwork::Embedding;

/// The matrices within one flat vector of parameters, or of their gradients.
template <typename Number>
struct SageWeights {
    template <int Rows, int Columns>
    using Block = Eigen::Map<std::conditional_t<std::is_const_v<Number>, const Eigen::Matrix<double, Rows, Columns>,
                                                Eigen::Matrix<double, Rows, Columns>>>;

    static Eigen::Index size(Eigen::Index attributes)
    {
        return (gateCount + embeddingSize) * (attributes + memorySize + 1) + levelCount * (embeddingSize + 1);
    }

    SageWeights(Number* data, Eigen::Index attributes)
        : gateInput(data, gateCount, attributes), gateMemory(after(gateInput)), gateBias(after(gateMemory)),
          ownInput(after(gateBias), embeddingSize, attributes), aggregate(after(ownInput)), bias(after(aggregate)),
          head(after(bias)), headBias(after(head))
    {
    }

    static Number* after(auto& block) { return block.data() + block.size(); }

    Block<gateCount, Eigen::Dynamic> gateInput;
    Block<gateCount, memorySize> gateMemory;
    Block<gateCount, 1> gateBias;
    Block<embeddingSize, Eigen::Dynamic> ownInput;
    Block<embeddingSize, memorySize> aggregate;
    Block<embeddingSize, 1> bias;
    Block<levelCount, embeddingSize> head;
    Block<levelCount, 1> headBias;
};

/// The LSTM after one neighbour.
struct LstmStep {
    Memory input, forget, output, candidate;
    Memory cell = Memory::Zero();
    Memory squashedCell;
    Memory hidden = Memory::Zero();
};

struct SagePass {
    /// The first is the empty state before any neighbour.
    std::vector<LstmStep> steps;
    double length = 0;
    Embedding embedding;
};

Memory sigmoid(const Memory& values)
{
    return (1 + (-values).exp()).inverse();
}

Memory squash(const Memory& values)
{
    return 2 * sigmoid(2 * values) - 1;
}

SagePass forward(const SageWeights<const double>& weights, const SageGraph& graph)
{
    SagePass pass{std::vector<LstmStep>(graph.neighbours.size() + 1)};
    for (std::size_t index = 0; index < graph.neighbours.size(); ++index) {
        const LstmStep& before = pass.steps[index];
        LstmStep& step = pass.steps[index + 1];
        Gates gates = weights.gateBias + weights.gateMemory * before.hidden.matrix();
        for (const auto& [attribute, value] : graph.neighbours[index])
            gates += value * weights.gateInput.col(attribute).array();
        step.input = sigmoid(gates.segment<memorySize>(0));
        step.forget = sigmoid(gates.segment<memorySize>(memorySize));
        step.output = sigmoid(gates.segment<memorySize>(2 * memorySize));
        step.candidate = squash(gates.segment<memorySize>(3 * memorySize));
        step.cell = step.forget * before.cell + step.input * step.candidate;
        step.squashedCell = squash(step.cell);
        step.hidden = step.output * step.squashedCell;
    }
    Embedding sum = weights.bias + weights.aggregate * pass.steps.back().hidden.matrix();
    for (const auto& [attribute, value] : graph.target)
        sum += value * weights.ownInput.col(attribute);
    const Embedding rectified = sum.cwiseMax(0);
    pass.length = std::sqrt(rectified.squaredNorm() + lengthFloor);
    pass.embedding = rectified / pass.length;
    return pass;
}

/// Back-propagation through time, from the slope of the loss by the last hidden state.
void backwardThroughLstm(const SageWeights<const double>& weights, const SageGraph& graph, const SagePass& pass,
                         Memory byHidden, SageWeights<double>& slopes)
{
    Memory byCell = Memory::Zero();
    for (std::size_t index = graph.neighbours.size(); index-- > 0;) {
        const LstmStep& before = pass.steps[index];
        const LstmStep& step = pass.steps[index + 1];
        byCell += byHidden * step.output * (1 - step.squashedCell.square());
        Gates byGates;
        byGates.segment<memorySize>(0) = byCell * step.candidate * step.input * (1 - step.input);
        byGates.segment<memorySize>(memorySize) = byCell * before.cell * step.forget * (1 - step.forget);
        byGates.segment<memorySize>(2 * memorySize) = byHidden * step.squashedCell * step.output * (1 - step.output);
        byGates.segment<memorySize>(3 * memorySize) = byCell * step.input * (1 - step.candidate.square());

        slopes.gateBias += byGates.matrix();
        slopes.gateMemory.noalias() += byGates.matrix() * before.hidden.matrix().transpose();
        for (const auto& [attribute, value] : graph.neighbours[index])
            slopes.gateInput.col(attribute) += value * byGates.matrix();
        byHidden = weights.gateMemory.transpose() * byGates.matrix();
        byCell *= step.forget;
    }
}

} // namespace

SageNetwork::SageNetwork(Eigen::Index attributeCount, Random& random)
    : m_attributeCount(attributeCount), m_parameters(SageWeights<double>::size(attributeCount))
{
    for (double& parameter : m_parameters)
        parameter = random.between(-0.2, 0.2);
    // The forget gates start open, so that the first neighbours reach the end.
    SageWeights(m_parameters.data(), attributeCount).gateBias.segment<memorySize>(memorySize).setOnes();
}

Embedding SageNetwork::embed(const SageGraph& graph) const
{
    return forward({m_parameters.data(), m_attributeCount}, graph).embedding;
}

double SageNetwork::addGradient(const SageGraph& graph, Level label, Eigen::VectorXd& gradient) const
{
    const SageWeights weights(m_parameters.data(), m_attributeCount);
    SageWeights slopes(gradient.data(), m_attributeCount);
    const SagePass pass = forward(weights, graph);

    Eigen::Matrix<double, levelCount, 1> byScores = weights.headBias + weights.head * pass.embedding;
    byScores = (byScores.array() - byScores.maxCoeff()).exp();
    byScores /= byScores.sum();
    const double loss = -std::log(byScores[label.value()]);
    byScores[label.value()] -= 1;
    slopes.headBias += byScores;
    slopes.head.noalias() += byScores * pass.embedding.transpose();

    const Embedding byEmbedding = weights.head.transpose() * byScores;
    const Embedding byRectified = (byEmbedding - pass.embedding * pass.embedding.dot(byEmbedding)) / pass.length;
    const Embedding bySum = (pass.embedding.array() > 0).select(byRectified, 0);
    slopes.bias += bySum;
    slopes.aggregate.noalias() += bySum * pass.steps.back().hidden.matrix().transpose();
    for (const auto& [attribute, value] : graph.target)
        slopes.ownInput.col(attribute) += value * bySum;
    backwardThroughLstm(weights, graph, pass, weights.aggregate.transpose() * bySum, slopes);
    return loss;
}

} // namespace beliefnet::study
