// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/graph_sage.h"

#include "model/study/comparators/peers.h"
#include "model/study/comparators/sage_network.h"

#include <numeric>

namespace beliefnet::study {
namespace {

constexpr std::size_t mostNeighbours = 8;
constexpr int sageEpochs = 15;
constexpr std::size_t sageBatchSize = 16;
constexpr double sageRate = 0.01;
constexpr BoostingSettings sageHead{
    .rounds = 20, .depth = 3, .rate = 0.25, .columns = 0.8, .bins = 32, .loss = BoostingLoss::Softmax};

/// Lays out a node's attributes: nearness, the relations, the classes, then the lesson's tags.
class SageEncoder
{
public:
    explicit SageEncoder(const Lesson& lesson) : m_ontology(lesson.knowledge.ontology)
    {
        for (const Sample& sample : lesson.samples) {
            for (const auto& [key, value] : sample.context.tags)
                m_tags.try_emplace({key, value}, attributeCount());
        }
    }

    Eigen::Index attributeCount() const { return firstClass + std::ssize(m_ontology) + std::ssize(m_tags); }

    SageGraph graphOf(const Context& context) const
    {
        SageGraph graph{nodeOf(context.target)};
        for (const auto& [key, value] : context.tags) {
            if (const auto known = m_tags.find({key, value}); known != m_tags.end())
                graph.target.emplace_back(known->second, 1);
        }
        // The nearest comes last, where an LSTM remembers best.
        for (std::size_t rank = std::min(mostNeighbours, context.neighbours.size()); rank-- > 0;) {
            const Neighbour& neighbour = context.neighbours[rank];
            SageNode& node = graph.neighbours.emplace_back(nodeOf(neighbour.classId));
            node.emplace_back(0, nearness(neighbour, context));
            node.emplace_back(1 + indexOf(neighbour.relation), 1);
        }
        return graph;
    }

private:
    static constexpr Eigen::Index firstClass = 1 + relationNames.all.size();

    SageNode nodeOf(ClassId classId) const
    {
        SageNode node;
        for (const ClassId id : lineage(classId, m_ontology))
            node.emplace_back(firstClass + indexOf(id), 1);
        return node;
    }

    const Ontology& m_ontology;
    std::map<Tag, Eigen::Index> m_tags;
};

/// With Adam. Neighbours have no order, so the aggregator meets them in a new one each time.
void fitSage(SageNetwork& network, std::vector<SageGraph> graphs, const Lesson& lesson, Random& random)
{
    const Eigen::Index size = network.parameters().size();
    Eigen::VectorXd gradient(size);
    Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(size);
    Eigen::ArrayXd square = Eigen::ArrayXd::Zero(size);
    std::vector<std::size_t> order(graphs.size());
    std::iota(order.begin(), order.end(), 0);
    int step = 0;
    for (int epoch = 0; epoch < sageEpochs && !lesson.isCancelled(); ++epoch) {
        random.shuffle(order);
        for (std::size_t first = 0; first < order.size(); first += sageBatchSize) {
            gradient.setZero();
            for (const std::size_t index :
                 std::span(order).subspan(first, std::min(sageBatchSize, order.size() - first))) {
                random.shuffle(graphs[index].neighbours);
                network.addGradient(graphs[index], lesson.samples[index].level, gradient);
            }
            ++step;
            mean = 0.9 * mean + 0.1 * gradient.array();
            square = 0.999 * square + 0.001 * gradient.array().square();
            const double rate = sageRate * std::sqrt(1 - std::pow(0.999, step)) / (1 - std::pow(0.9, step));
            network.parameters().array() -= rate * mean / (square.sqrt() + 1e-8);
        }
    }
}

FeatureMatrix embeddings(const SageNetwork& network, const std::vector<SageGraph>& graphs)
{
    FeatureMatrix matrix(graphs.size(), SageNetwork::embeddingSize);
    for (Eigen::Index row = 0; row < matrix.rows(); ++row)
        matrix.row(row) = network.embed(graphs[indexOf(row)]).cast<float>();
    return matrix;
}

} // namespace

std::vector<Level> rateByGraphSage(const Lesson& lesson, Questions questions)
{
    const SageEncoder encoder(lesson);
    std::vector<SageGraph> training;
    Eigen::VectorXf labels(lesson.samples.size());
    for (const Sample& sample : lesson.samples) {
        labels[std::ssize(training)] = static_cast<float>(sample.level.value());
        training.push_back(encoder.graphOf(sample.context));
    }
    std::vector<SageGraph> asked;
    for (const Context& context : questions)
        asked.push_back(encoder.graphOf(context));

    Random random(lesson.options.seed);
    SageNetwork network(encoder.attributeCount(), random);
    fitSage(network, training, lesson, random);

    std::vector<Level> levels;
    for (const float level :
         regress(sageHead, {embeddings(network, training), embeddings(network, asked)}, labels, lesson))
        levels.push_back(nearestLevel(level));
    return levels;
}

} // namespace beliefnet::study
