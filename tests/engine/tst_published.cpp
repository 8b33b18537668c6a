// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/published/pass.h"
#include "model/engine/published/trainer.h"
#include "model/engine/recipes.h"
#include "model/formats/terrain_files.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

using published::Network;
using published::Pass;

class PublishedTest : public QObject
{
    Q_OBJECT

    static constexpr TrainingOptions options{.recipe = Recipe::Published};

    static Network built(const std::vector<Sample>& samples, const PublishedOptions& settings = {})
    {
        Network network{.options = settings};
        Random random(1);
        for (const Sample& sample : samples)
            network.grow(sample, standardOntology(), random);
        return network;
    }

    /// Every edge as "source > target", with beliefs named by their parts as the paper does.
    static QStringList edgesOf(const Network& network)
    {
        const auto inputName = [&](InputId id) {
            const ClassId classId = std::get<NeighbourPredicate>(network.graph.predicate(id)).classId;
            return QString::fromStdString(standardOntology().name(classId)).section(u'_', 1, 1);
        };
        const auto beliefName = [&](const Belief& belief) {
            QStringList parts;
            for (const InputId id : belief.parts)
                parts << inputName(id);
            return parts.join(u'&');
        };
        QStringList edges;
        for (const Belief& belief : network.graph.beliefs()) {
            if (belief.parent)
                edges << beliefName(network.graph.belief(*belief.parent)) + " > " + beliefName(belief);
            for (const InputId id : belief.joined)
                edges << inputName(id) + " > " + beliefName(belief);
        }
        for (const auto& [classId, layer] : network.layers) {
            for (const auto& edge : layer.edges)
                edges << beliefName(network.graph.belief(edge.belief)) + " > " + QString::number(edge.level.value());
        }
        return edges;
    }

    static Sample pair(int level, std::string_view target = "trail_soil_smooth")
    {
        return {contextOf(target, {{"vegetation_grass_low", 1}, {"water_puddle", 2}}), Level(level)};
    }

    static Sample triple(int level)
    {
        return {
            contextOf("trail_soil_smooth", {{"vegetation_grass_low", 1}, {"water_puddle", 2}, {"vegetation_tree", 3}}),
            Level(level)};
    }

private slots:
    void buildsEquations6And7()
    {
        QCOMPARE(edgesOf(built({pair(1), triple(5)})),
                 (QStringList{"grass > grass&puddle", "puddle > grass&puddle", "grass&puddle > grass&puddle&tree",
                              "tree > grass&puddle&tree", "grass&puddle > 1", "grass&puddle&tree > 5"}));
    }

    void joinsInputsAsInEquation8()
    {
        QCOMPARE(edgesOf(built({triple(5)})), (QStringList{"grass > grass&puddle&tree", "puddle > grass&puddle&tree",
                                                           "tree > grass&puddle&tree", "grass&puddle&tree > 5"}));
    }

    void extendsAnotherClassesBeliefAsInEquation9()
    {
        const Network network = built({pair(2, "vegetation_grass_tall"), triple(5)});
        QCOMPARE(network.layers.size(), 2U);
        QCOMPARE(edgesOf(network),
                 (QStringList{"grass > grass&puddle", "puddle > grass&puddle", "grass&puddle > grass&puddle&tree",
                              "tree > grass&puddle&tree", "grass&puddle&tree > 5", "grass&puddle > 2"}));
    }

    void exactMatchOnlyAddsAnOutputEdge()
    {
        QCOMPARE(
            edgesOf(built({pair(1), pair(1), pair(4)})),
            (QStringList{"grass > grass&puddle", "puddle > grass&puddle", "grass&puddle > 1", "grass&puddle > 4"}));
    }

    void extendsTheLargestSubset()
    {
        const Sample single{contextOf("trail_soil_smooth", {{"vegetation_tree", 1}}), Level(0)};
        QCOMPARE(built({single, pair(1), triple(5)}).graph.beliefs().back().parent, BeliefId{1});
    }

    void relationsMakeSeparateInputsOnlyIfAskedFor()
    {
        const Sample sample{contextOf("trail_soil_smooth", {{"water_puddle", 1, Relation::LowLeft},
                                                            {"water_puddle", 2, Relation::HighRight}}),
                            Level(3)};
        QCOMPARE(built({sample}).graph.inputs().size(), 1U);
        QCOMPARE(built({sample}, {.useRelations = true}).graph.inputs().size(), 2U);
    }

    void partlyFiredChainMatchesArithmeticByHand()
    {
        Network network = built({pair(1), triple(5)}, {.beliefActivation = Activation::Linear});
        std::ranges::fill(network.parameters, 0.5);
        const Context context = contextOf("trail_soil_smooth", {{"water_puddle", 4}, {"vegetation_tree", 8}});
        const PerLevel logits =
            Pass(network).forward(published::stimulusFor(network, {context, standardOntology(), {}}));
        // Inputs: 0.6 + 0.5 and 0.2 + 0.5. Beliefs: 1.1 / 2 + 0.5 = 1.05, and (1.05 + 0.7) / 2 + 0.5 = 1.375.
        VERIFY_NEAR(logits[1], 0.5 + 1.05 / 2, 1e-9);
        VERIFY_NEAR(logits[5], 0.5 + 1.375 / 2, 1e-9);
        QCOMPARE(logits[3], 0.5);
    }

    void activationFunctionsHaveTheirTextbookValues()
    {
        QCOMPARE(published::respond(Activation::Linear, -2, 3).value, -2.0);
        QCOMPARE(published::respond(Activation::LeakyRelu, -2, 3).value, -0.02);
        QCOMPARE(published::respond(Activation::HardSigmoid, 1.5, 3).value, 0.75);
        QCOMPARE(published::respond(Activation::HardSigmoid, 4, 3).value, 1.0);
        QCOMPARE(published::respond(Activation::LearnableRelu, 2, 3).value, 6.0);
        QCOMPARE(published::respond(Activation::LearnableRelu, -2, 3).value, 0.0);
    }

    void gradientsMatchFiniteDifferences()
    {
        Random random(7);
        const auto samples = randomSamples(random, 40);
        const Knowledge knowledge = knowledgeOf({ruleOf("any is at least 4")});
        for (std::size_t pairing = 0; pairing < 16; ++pairing) {
            Network network =
                built(samples, {static_cast<Activation>(pairing / 4), static_cast<Activation>(pairing % 4)});
            for (double& parameter : network.parameters)
                parameter = random.between(-1, 1);
            network.ruleSlots[knowledge.rules[0].text] = network.allocate(std::array{0.05});

            const Sample& sample = samples[pairing];
            const auto matches = matchRules(knowledge, {}, sample.context);
            const auto stimulus = published::stimulusFor(network, {sample.context, knowledge.ontology, matches});
            Pass pass(network);
            std::vector<double> analytic(network.parameters.size());
            for (const auto& [slot, value] : pass.backward(stimulus, softmax(pass.forward(stimulus)), sample.level))
                analytic[slot] = value;
            for (std::size_t slot = 0; slot < analytic.size(); ++slot) {
                const auto lossAt = [&](double offset) {
                    const double kept = std::exchange(network.parameters[slot], network.parameters[slot] + offset);
                    const double loss = -std::log(softmax(pass.forward(stimulus))[sample.level.index()]);
                    network.parameters[slot] = kept;
                    return loss;
                };
                VERIFY_NEAR(analytic[slot], (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6, 1e-6);
            }
        }
    }

    void firstAdamStepIsTheLearningRate()
    {
        TrainingOptions oneStep = options;
        oneStep.published.epochs = 1;
        const std::vector samples{pair(4)};
        const Network before = built(samples);
        const Network after = published::trainNetwork(samples, knowledgeOf(), {}, oneStep, {}).value();
        const published::Slot biases = before.layers.begin()->second.biases;
        VERIFY_NEAR(after.parameters[biases + 4] - before.parameters[biases + 4], 0.001, 1e-8);
        VERIFY_NEAR(after.parameters[biases + 1] - before.parameters[biases + 1], -0.001, 1e-8);
    }

    void untouchedParametersStayUntouched()
    {
        const Sample rocky{contextOf("trail_soil_smooth", {{"obstacle_rock", 1}}), Level(6)};
        Network network = built({pair(1), triple(5), pair(3, "vegetation_grass_tall")});
        const std::vector<double> before = network.parameters;
        published::learnSample(network, rocky, knowledgeOf(), {});

        const published::Slot ownBiases = network.layers.at(rocky.context.target).biases;
        for (std::size_t slot = 0; slot < before.size(); ++slot)
            QCOMPARE(network.parameters[slot] != before[slot], slot >= ownBiases && slot < ownBiases + Level::count);
    }

    void newPredicatesAndClassesJoinATrainedModel()
    {
        Knowledge knowledge = knowledgeOf();
        const ModelPointer trained = train(std::vector{pair(1), triple(5)}, knowledge, options);
        Context context = contextOf("trail_soil_smooth", {{"water_puddle", 2}}, {{"weather", "hail"}});
        context.target = knowledge.ontology.add({.name = "lava"});
        QCOMPARE(assess(*trained, knowledge, context).level, std::nullopt);
        QCOMPARE(trained->beliefCount(), 2U);

        const ModelPointer grown = trained->learn({context, Level(8)}, knowledge);
        QCOMPARE(assess(*grown, knowledge, context).level, Level(8));
        QCOMPARE(grown->beliefCount(), 3U);
        QCOMPARE(assess(*trained, knowledge, context).level, std::nullopt);
    }

    void learnsContextAndReportsAFallingLoss()
    {
        std::vector<Sample> samples;
        for (int repeat = 0; repeat < 100; ++repeat) {
            samples.push_back(
                {contextOf("vegetation_grass_low", {{"water_puddle", 1}}, {{"ground", "wet"}}), Level(5)});
            samples.push_back({contextOf("vegetation_grass_low", {}, {{"ground", "dry"}}), Level(2)});
        }
        std::vector<double> losses;
        const ModelPointer model = train(samples, knowledgeOf(), options, [&](const TrainingStep& step) {
            losses.push_back(step.loss);
            return Proceed::Continue;
        });
        QCOMPARE(losses.size(), 15U);
        QVERIFY(losses.back() < losses.front() / 2);
        QCOMPARE(assess(*model, knowledgeOf(), samples[0].context).level, Level(5));
        QCOMPARE(assess(*model, knowledgeOf(), samples[1].context).level, Level(2));
    }

    void partlyFiredBeliefNamesItsAbsentParts()
    {
        const ModelPointer model = train(std::vector{pair(1)}, knowledgeOf(), options);
        const Explanation explanation =
            explain(*model, knowledgeOf(), contextOf("trail_soil_smooth", {{"water_puddle", 2}})).value();
        const auto& parts = explanation.nodes[explanation.output().terms.at(0).source].parts;
        QCOMPARE(parts.size(), 2U);
        QVERIFY(parts[0].predicate == Predicate(NeighbourPredicate{classNamed("vegetation_grass_low")}) &&
                !parts[0].input);
        QVERIFY(parts[1].input);
    }

    void everyNodesTermsAddUpToItsInput()
    {
        Random random(3);
        const ModelPointer model = train(randomSamples(random, 300), knowledgeOf(), options);
        for (const Sample& sample : randomSamples(random, 100)) {
            const Explanation explanation = explain(*model, knowledgeOf(), sample.context).value();
            for (const ExplanationNode& node : explanation.nodes) {
                VERIFY_NEAR(node.start + node.others(0), node.total, 1e-9);
                for (const Term& term : node.terms)
                    VERIFY_NEAR(term.contribution, term.weight * explanation.nodes[term.source].output, 1e-12);
            }
        }
    }
};

const bool publishedRegistered = registerTest<PublishedTest>("published");

} // namespace beliefnet::test

#include "tst_published.moc"
