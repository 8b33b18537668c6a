// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/gathering.h"
#include "model/engine/recipes.h"
#include "model/engine/refined/elastic_net.h"
#include "model/wording/explanation_wording.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

#include <Eigen/Core>

namespace beliefnet::test {

class RefinedTest : public QObject
{
    Q_OBJECT

    const Knowledge m_knowledge = knowledgeOf();

    std::optional<Level> levelOf(const ModelPointer& model, const Context& context) const
    {
        return assess(*model, m_knowledge, context).level;
    }

    static std::vector<Sample> groundSamples(Random& random, std::size_t count)
    {
        auto samples = randomSamples(random, count, {Level(1), Level(7)});
        for (Sample& sample : samples)
            sample.context.target = classNamed(random.below(2) == 0 ? "trail_soil_rutted" : "vegetation_grass_low");
        return samples;
    }

private slots:
    void aNeighbourIsOneTermHoweverManyAncestorsItHas()
    {
        std::vector<Sample> samples(30, {contextOf("vegetation_grass_low", {{"water_puddle_small", 1}}), Level(6)});
        samples.resize(60, {contextOf("vegetation_grass_low"), Level(2)});
        const Explanation explanation =
            explain(*train(samples, knowledgeOf(), {}), knowledgeOf(), samples[0].context).value();
        const auto& terms = explanation.output().terms;
        QCOMPARE(std::ranges::count_if(
                     terms, [&](const Term& term) { return !explanation.nodes[term.source].regions.empty(); }),
                 1);
        QVERIFY(terms.front().contribution > 3);
    }
    void fitMeetsTheOptimalityConditions()
    {
        Random random(3);
        const Eigen::MatrixXd matrix = Eigen::MatrixXd::NullaryExpr(
            60, 25, [&] { return std::max(0.0F, static_cast<float>(random.between(-1, 1))); });
        const Eigen::VectorXd targets = Eigen::VectorXd::NullaryExpr(60, [&] { return random.between(-2, 2); });
        std::vector<std::vector<refined::Cell>> cells(25);
        std::vector<refined::Column> columns;
        for (int column = 0; column < 25; ++column) {
            for (std::uint32_t row = 0; row < 60; ++row)
                cells[column].push_back({row, static_cast<float>(matrix(row, column))});
            columns.push_back({cells[column], 0.1 * column, 2});
        }
        std::vector<double> residuals(targets.begin(), targets.end());
        const auto weights = refined::fitElasticNet(columns, residuals, {.tolerance = 1e-10}).value();

        const Eigen::VectorXd slopes =
            matrix.transpose() * (targets - matrix * Eigen::VectorXd::Map(weights.data(), 25));
        for (int column = 0; column < 25; ++column) {
            if (weights[column] == 0)
                QVERIFY(std::abs(slopes[column]) <= columns[column].l1 + 1e-7);
            else
                VERIFY_NEAR(slopes[column], 2 * weights[column] + std::copysign(columns[column].l1, weights[column]),
                            1e-7);
        }
        QVERIFY(std::ranges::count(weights, 0.0) > 3 && std::ranges::count(weights, 0.0) < 22);
    }

    void theSumIsThatOfEveryListedBeliefAsItFires()
    {
        Random random(11);
        std::vector<Sample> samples = groundSamples(random, 400);
        for (Sample& sample : samples)
            sample.isCorrection = random.below(2) == 0;
        const ModelPointer model = train(samples, m_knowledge, {});
        const std::vector<LearntBelief> beliefs = model->beliefs(m_knowledge.ontology);
        QVERIFY(std::ranges::count_if(beliefs, &LearntBelief::isCorrection) > 100);
        for (const Sample& sample : groundSamples(random, 60)) {
            const Explanation explanation = explain(*model, m_knowledge, sample.context).value();
            double expected = explanation.output().start;
            for (const Term& term : explanation.output().terms)
                expected += explanation.nodes[term.source].kind == NodeKind::Caution ? term.contribution : 0;
            for (const LearntBelief& belief : beliefs)
                expected += belief.strength * model->firing(belief, sample.context, m_knowledge.ontology);
            VERIFY_NEAR(explanation.output().total, expected, 1e-9);
        }
    }

    void findsAndWordsAPlantedCause()
    {
        const ModelPointer model = train(puddleSamples(), m_knowledge, {});
        const Context wet = contextOf("vegetation_grass_low", {{"water_puddle_small", 0.4F, Relation::LowRight}});
        QCOMPARE(levelOf(model, contextOf("vegetation_grass_low")), Level(2));
        const Explanation explanation = explain(*model, m_knowledge, wet).value();
        QCOMPARE(ExplanationWording(explanation, m_knowledge.ontology, Precision::Measured).summary(),
                 "Low grass: usually 2, but 5 here, mainly because of a small puddle 0.4 m to the right.");
        QVERIFY(explanation.nodes[gatherByThing(explanation).front().source].regions == std::vector{RegionId{1}});

        // A class without labels learns from its relatives, and says that it is unsure.
        Context relative = wet;
        relative.target = classNamed("vegetation_grass_medium");
        const Assessment unseen = assess(*model, m_knowledge, relative);
        const Assessment seen = assess(*model, m_knowledge, wet);
        QVERIFY(unseen.level > Level(4) && unseen.isUnfamiliar && !seen.isUnfamiliar);
        QVERIFY(unseen.confidence() < seen.confidence());
    }

    void explanationsAreTrueAndRoundToTheLevel()
    {
        Random random(2);
        const ModelPointer model = train(groundSamples(random, 300), m_knowledge, {});
        for (const Sample& sample : groundSamples(random, 100)) {
            const Explanation explanation = explain(*model, m_knowledge, sample.context).value();
            QCOMPARE(Level(static_cast<int>(std::lround(explanation.output().total))), explanation.level);
            for (const ExplanationNode& node : explanation.nodes) {
                VERIFY_NEAR(node.start + node.others(0), node.total, 1e-9);
                QVERIFY(std::ranges::all_of(node.parts, [](const BeliefPart& part) { return part.input.has_value(); }));
                QVERIFY(!node.observation || node.observation->strength > 0);
            }
            double sum = explanation.output().start;
            for (const GatheredTerm& thing : gatherByThing(explanation))
                sum += thing.contribution;
            VERIFY_NEAR(sum, explanation.output().total, 1e-9);
        }
    }

    void contactWithAPersonNeverLowers()
    {
        std::vector samples(40, Sample{contextOf("trail_soil_rutted"), Level(4)});
        samples.insert(samples.end(), 3, {contextOf("trail_soil_rutted", {{"agent_person_rider", 0}}), Level(1)});
        const auto beliefs = train(samples, m_knowledge, {})->beliefs(m_knowledge.ontology);
        QVERIFY(!beliefs.empty());
        for (const LearntBelief& belief : beliefs)
            QVERIFY(!std::holds_alternative<ContactPredicate>(belief.parts.front()));
    }

    void aRulePullsByItsTrust()
    {
        const Knowledge knowledge = knowledgeOf({ruleOf("vegetation_grass is at least 8")});
        const Context grass = contextOf("vegetation_grass_low");
        const ModelPointer model = train(std::vector(3, Sample{grass, Level(2)}), knowledge, {});
        const double before = explain(*model, m_knowledge, grass)->output().total;
        VERIFY_NEAR(explain(*model, knowledge, grass)->output().total, before + (8 - before) * 5 / 8, 1e-9);
    }

    void oneOddLabelMovesNoOtherClass()
    {
        Random random(4);
        const Sample odd{groundSamples(random, 1).front().context, Level(8)};
        const ModelPointer model = train(std::vector{odd}, m_knowledge, {});
        Context other = odd.context;
        other.target = classNamed("ground_rock_bed");
        QCOMPARE(levelOf(model, other), Level(6));
    }

    void waterAndUprightsTeachOnlyThemselves()
    {
        Random random(6);
        auto samples = groundSamples(random, 100);
        const ModelPointer before = train(samples, m_knowledge, {});
        samples.insert(samples.end(), 30, {contextOf("water_puddle_small"), Level(7)});
        samples.insert(samples.end(), 30, {contextOf("vegetation_bush_sparse"), Level(6)});
        const ModelPointer after = train(samples, m_knowledge, {});
        QCOMPARE(levelOf(after, contextOf("water_puddle_small")), Level(7));
        QCOMPARE(levelOf(after, contextOf("vegetation_bush_sparse")), Level(6));
        for (const Sample& sample : groundSamples(random, 30))
            QVERIFY(assess(*before, m_knowledge, sample.context).probabilities ==
                    assess(*after, m_knowledge, sample.context).probabilities);
    }

    void aNewClassIsUnratedUntilItHasALabel()
    {
        Knowledge knowledge = m_knowledge;
        const Sample lava{{.target = knowledge.ontology.add({.name = "lava"})}, Level(8)};
        const ModelPointer model = train(puddleSamples(), knowledge, {});
        QCOMPARE(assess(*model, knowledge, lava.context).level, std::nullopt);
        QCOMPARE(assess(*model->learn(lava, knowledge), knowledge, lava.context).level, Level(8));
        QCOMPARE(assess(*train(std::vector{lava}, knowledge, {}), knowledge, lava.context).level, Level(8));
    }

    void manyCorrectionsHoldTogether()
    {
        Random random(7);
        auto samples = groundSamples(random, 300);
        for (Sample& sample : std::span(samples).first(100))
            sample.isCorrection = true;
        const ModelPointer trained = train(samples, m_knowledge, {});
        const ModelPointer model =
            modelFromJson(modelToJson(*trained, m_knowledge.ontology), m_knowledge.ontology).value();
        for (const Sample& sample : std::span(samples).first(100))
            QCOMPARE(levelOf(model, sample.context), sample.level);
        QCOMPARE(levelOf(model->learn({samples.back().context, Level(8)}, m_knowledge), samples.back().context),
                 Level(8));
    }

    void ofContradictoryCorrectionsTheHigherHolds()
    {
        Random random(8);
        const Context context = groundSamples(random, 1).front().context;
        const ModelPointer model =
            train(std::vector<Sample>{{context, Level(8), true}, {context, Level(1), true}}, m_knowledge, {});
        QCOMPARE(levelOf(model, context), Level(8));
        QVERIFY(std::abs(model->beliefs(m_knowledge.ontology).front().strength) < 7);
    }
};

const bool refinedRegistered = registerTest<RefinedTest>("refined");

} // namespace beliefnet::test

#include "tst_refined.moc"
