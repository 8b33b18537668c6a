// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/study/comparators/peers.h"
#include "model/study/comparators/sage_network.h"
#include "model/study/systems.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

using study::System;

class ComparatorsTest : public QObject
{
    Q_OBJECT

    const Knowledge m_knowledge = knowledgeOf();

    /// Low grass is 2, and 3 more beside a puddle, and 2 more if wet.
    static std::vector<Sample> wetGrass()
    {
        std::vector<Sample> samples;
        for (int index = 0; index < 160; ++index) {
            const bool hasPuddle = index % 2 == 1;
            const bool isWet = index % 4 >= 2;
            samples.push_back(
                {contextOf("vegetation_grass_low", {{hasPuddle ? "water_puddle_large" : "vegetation_tree_dense", 1}},
                           {{"ground", isWet ? "wet" : "dry"}}),
                 Level(2 + (hasPuddle ? 3 : 0) + (isWet ? 2 : 0))});
        }
        return samples;
    }

private slots:
    void theyLearnAPlainPattern_data()
    {
        QTest::addColumn<System>("system");
        for (const System system :
             {System::ClassForests, System::GraphSage, System::RegressionForest, System::Boosting})
            QTest::newRow(std::string(study::systemNames.of(system)).c_str()) << system;
    }

    void theyLearnAPlainPattern()
    {
        QFETCH(System, system);
        const std::vector<Sample> samples = wetGrass();
        const std::vector questions{samples[0].context, samples[1].context, samples[2].context, samples[3].context};
        QCOMPARE(trainAndRate(system, {samples, m_knowledge}, questions),
                 (std::vector{Level(2), Level(5), Level(4), Level(7)}));
    }

    void theyCopeWithOneLabelOrNone_data() { theyLearnAPlainPattern_data(); }

    void theyCopeWithOneLabelOrNone()
    {
        QFETCH(System, system);
        const std::vector samples{Sample{contextOf("vegetation_grass_tall"), Level(4)}};
        const std::vector questions{samples.front().context};
        QCOMPARE(trainAndRate(system, {{}, m_knowledge}, questions), std::vector{Level(6)});
        const Level level = trainAndRate(system, {samples, m_knowledge}, questions).front();
        // One row is too few for XGBoost to grow a classifier's tree from.
        QVERIFY(level == Level(4) || system == System::GraphSage);
    }

    void thePapersForestKnowsNothingOfOtherClasses()
    {
        const std::vector questions{contextOf("vegetation_grass_medium", {{"water_puddle_large", 1}})};
        QCOMPARE(trainAndRate(System::ClassForests, {wetGrass(), m_knowledge}, questions), std::vector{Level(4)});
    }

    void thePeersSeeMeasurementsBordersAndAncestors()
    {
        // Each lesson's label depends on one thing, which the paper's features lack.
        const std::vector<std::function<Context(bool, bool)>> lessons{
            [](bool isHigh, bool) {
                Context context = contextOf("trail_soil_rough");
                context.measurements[static_cast<Measure>(measureCount - 1)] = isHigh ? 0.9F : 0.1F;
                return context;
            },
            [](bool isHigh, bool) {
                Context context = contextOf("trail_soil_rough", {{"obstacle_wood_log", 0}});
                context.neighbours.front().sharedBorder = isHigh ? 0.6F : 0.1F;
                return context;
            },
            [](bool isHigh, bool isAsked) {
                const char* water = isAsked ? "water_stream_shallow" : "water_puddle_small";
                return contextOf("trail_soil_rough", {{isHigh ? water : "vegetation_tree_dense", 1}});
            }};
        for (const auto& contextFor : lessons) {
            std::vector<Sample> samples;
            for (int index = 0; index < 80; ++index)
                samples.push_back({contextFor(index % 2 == 1, false), Level(index % 2 == 1 ? 5 : 2)});
            const std::vector questions{contextFor(false, true), contextFor(true, true)};
            for (const System system : {System::RegressionForest, System::Boosting}) {
                const auto levels = trainAndRate(system, {samples, m_knowledge}, questions);
                QVERIFY(levels[1].value() - levels[0].value() >= 2);
            }
        }
    }

    void oneTreeCutsWhereTheSquaredErrorIsLeast()
    {
        // With leaves of 3, seven rows allow one cut. After the third row leaves 0 + 6; after the fourth, 27 + 6.
        study::Features features{study::FeatureMatrix(7, 1), study::FeatureMatrix(2, 1)};
        features.training << -2, 0, 0, 1, 2, 3, 4;
        features.questions << 0.4F, 0.6F;
        Eigen::VectorXf targets(7);
        targets << 1, 1, 1, 7, 6, 9, 6;
        const study::ForestSettings settings{.trees = 1, .columns = 1, .smallestLeaf = 3, .resamples = false};
        const Eigen::VectorXf answers = regress(settings, features, targets, {{}, m_knowledge});
        QCOMPARE(answers[0], 1.0F);
        QCOMPARE(answers[1], 7.0F);
    }

    void graphSageGradientMatchesFiniteDifferences()
    {
        Random random(7);
        study::SageNetwork network(5, random);
        network.parameters() *= 3;
        const study::SageGraph graph{{{0, 1}, {3, 1}}, {{{1, 1}, {4, 0.3}}, {{2, 1}, {4, 0.9}}, {{0, 1}, {1, -0.5}}}};
        Eigen::VectorXd gradient = Eigen::VectorXd::Zero(network.parameters().size());
        Eigen::VectorXd unused = gradient;
        network.addGradient(graph, Level(6), gradient);
        QVERIFY((gradient.array().abs() > 1e-5).count() > gradient.size() / 2);

        constexpr double step = 1e-5;
        for (Eigen::Index index = 0; index < gradient.size(); ++index) {
            double& parameter = network.parameters()[index];
            parameter += step;
            const double above = network.addGradient(graph, Level(6), unused);
            parameter -= 2 * step;
            const double below = network.addGradient(graph, Level(6), unused);
            parameter += step;
            VERIFY_NEAR(gradient[index], (above - below) / (2 * step), 1e-7);
        }
    }
};

const bool comparatorsRegistered = registerTest<ComparatorsTest>("comparators");

} // namespace beliefnet::test

#include "tst_comparators.moc"
