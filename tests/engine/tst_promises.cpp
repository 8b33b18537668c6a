// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/model_file.h"
#include "model/engine/recipes.h"
#include "model/formats/terrain_files.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// What every recipe promises, tried on seeded random contexts, rules and hostile labels.
class PromisesTest : public QObject
{
    Q_OBJECT

    static constexpr std::uint64_t seedCount = 25;

    static TrainingOptions options()
    {
        QFETCH_GLOBAL(int, recipe);
        return {.recipe = static_cast<Recipe>(recipe)};
    }

    /// At a rate high enough for labels to outvote any fixed weight.
    static ModelPointer trainHard(const std::vector<Sample>& samples, const Knowledge& knowledge)
    {
        TrainingOptions hard = options();
        hard.published.learningRate = 0.3;
        return train(samples, knowledge, hard);
    }

    static Knowledge randomKnowledge(Random& random, std::optional<RuleKind> kind = {})
    {
        std::vector<Rule> rules;
        rules.reserve(4);
        while (rules.size() < 4) {
            const std::string text = randomRuleText(random);
            rules.push_back(ruleOf(text, kind.value_or(static_cast<RuleKind>(random.below(2)))));
        }
        return knowledgeOf(rules);
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("recipe");
        for (std::size_t index = 0; index < recipeNames.all.size(); ++index)
            QTest::newRow(std::string(recipeNames.all[index]).c_str()) << static_cast<int>(index);
    }

    void noLabelsGiveTheBaselines()
    {
        const Knowledge knowledge = knowledgeOf();
        const ModelPointer model = train({}, knowledge, options());
        Random random(1);
        for (const ClassId id : knowledge.ontology.ids()) {
            Context context = randomContext(random);
            context.target = id;
            QCOMPARE(assess(*model, knowledge, context).level, knowledge.ontology.baseline(id));
        }
    }

    void explanationsAreExact()
    {
        for (std::uint64_t seed = 0; seed < seedCount; ++seed) {
            Random random(seed);
            const Knowledge knowledge = randomKnowledge(random);
            const ModelPointer model = trainHard(randomSamples(random, 120), knowledge);
            for (const Sample& sample : randomSamples(random, 30)) {
                const Assessment assessment = assess(*model, knowledge, sample.context);
                const Explanation explanation = explain(*model, knowledge, sample.context).value();
                const ExplanationNode& output = explanation.output();
                QCOMPARE(explanation.level, assessment.level);

                const std::size_t top = std::min(1 + random.below(10), output.terms.size());
                double sum = output.start + output.others(top);
                for (std::size_t rank = 0; rank < top; ++rank)
                    sum += output.terms[rank].contribution;
                VERIFY_NEAR(sum, output.total, 1e-9 * (1 + std::abs(output.total)));

                const bool isClamped = assessment.level != assessment.freeLevel;
                const auto path = explanation.criticalPath();
                QCOMPARE(explanation.nodes[path.front()].kind == NodeKind::Clamp, isClamped);
                QVERIFY(explanation.nodes[path.front()].terms.empty());
                for (std::size_t rank = isClamped ? 2 : 1; rank < output.terms.size(); ++rank)
                    QVERIFY(std::abs(output.terms[rank - 1].contribution) >= std::abs(output.terms[rank].contribution));
            }
        }
    }

    void hazardsStayHazards()
    {
        for (std::uint64_t seed = 0; seed < seedCount; ++seed) {
            Random random(seed);
            Knowledge knowledge = randomKnowledge(random);
            knowledge.rules.push_back(ruleOf("any is 0", static_cast<RuleKind>(seed % 2)));
            const auto hostile = randomSamples(random, 200, {Level(0), Level(1)});
            const ModelPointer model = trainHard(hostile, knowledge)->learn(hostile.front(), knowledge);
            for (const Sample& sample : hostile) {
                const std::string& name = knowledge.ontology.name(sample.context.target);
                const Level level = assess(*model, knowledge, sample.context).level.value();
                QVERIFY(!name.starts_with("agent") || level == Level(10));
                QVERIFY(!(name.starts_with("vegetation_tree") || name.starts_with("obstacle")) || level >= Level(9));
            }
        }
    }

    void redLinesHold()
    {
        int bound = 0;
        for (std::uint64_t seed = 0; seed < seedCount; ++seed) {
            Random random(seed);
            const Knowledge knowledge = randomKnowledge(random, RuleKind::Immutable);
            const auto hostile = randomSamples(random, 200, {Level(0), Level(1)});
            // The red lines may be added before the training or after it.
            const ModelPointer model = trainHard(hostile, seed % 2 == 0 ? knowledge : knowledgeOf());
            for (const Sample& sample : hostile) {
                const Assessment assessment = assess(*model, knowledge, sample.context);
                for (const Rule& rule : knowledge.rules) {
                    if (rule.statement.comparison == Comparison::AtMost ||
                        coverage(rule.statement, sample.context, knowledge.ontology) == Truth::False)
                        continue;
                    ++bound;
                    QVERIFY(assessment.level >= rule.statement.level);
                    QVERIFY(assessment.levelGiven(sample.level) >= rule.statement.level);
                    for (std::size_t level = 0; level < rule.statement.level.index(); ++level)
                        QCOMPARE(assessment.probabilities[level], 0.0);
                }
                VERIFY_NEAR(std::accumulate(assessment.probabilities.begin(), assessment.probabilities.end(), 0.0), 1,
                            1e-9);
            }
        }
        QVERIFY(bound > 1000);
    }

    void upperBoundLowersOnlyTheModelsLevel()
    {
        Knowledge knowledge = knowledgeOf({ruleOf("any is at most 2", RuleKind::Immutable)});
        const ModelPointer model = train({}, knowledge, options());
        const Assessment grass = assess(*model, knowledge, contextOf("vegetation_grass_tall"));
        QCOMPARE(grass.level, Level(2));
        QCOMPARE(grass.levelGiven(Level(7)), Level(7));
        QCOMPARE(assess(*model, knowledge, contextOf("vegetation_tree_dense")).level, Level(9));
        QCOMPARE(assess(*model, knowledge, contextOf("unlabelled")).level, std::nullopt);
        const Context unknown{.target = knowledge.ontology.add({.name = "lava"})};
        QCOMPARE(assess(*model, knowledge, unknown).level, std::nullopt);
    }

    void theMoreCautiousRedLineWins()
    {
        const Knowledge knowledge = knowledgeOf(
            {ruleOf("trail is at most 2", RuleKind::Immutable), ruleOf("trail is at least 6", RuleKind::Immutable)});
        const Assessment assessment =
            assess(*train({}, knowledge, options()), knowledge, contextOf("trail_soil_smooth"));
        QCOMPARE(assessment.level, Level(6));
        QVERIFY(assessment.redLinesConflict());
    }

    void unknownConditionRaisesButNeverLowers()
    {
        for (const RuleKind kind : {RuleKind::Mutable, RuleKind::Immutable}) {
            const Knowledge knowledge = knowledgeOf({ruleOf("vegetation_grass when not light:dim is 4", kind)});
            const ModelPointer model = train({}, knowledge, options());
            QCOMPARE(assess(*model, knowledge, contextOf("vegetation_grass_low")).level, Level(4));
            QCOMPARE(assess(*model, knowledge, contextOf("vegetation_grass_tall")).level, Level(6));
            QCOMPARE(assess(*model, knowledge, contextOf("vegetation_grass_tall", {}, {{"light", "bright"}})).level,
                     Level(4));
        }
    }

    void mutableRuleActsAtOnceAndCanBeDisproved()
    {
        const Sample dry{contextOf("vegetation_grass_low", {}, {{"ground", "dry"}}), Level(2)};
        const std::vector samples(40, dry);
        const Knowledge knowledge = knowledgeOf({ruleOf("vegetation_grass is at least 7")});
        QVERIFY(assess(*train(samples, knowledgeOf(), options()), knowledge, dry.context).level >= Level(7));

        const ModelPointer retrained = train(samples, knowledge, options());
        QVERIFY(retrained->evidence().at(knowledge.rules[0].text) == (Evidence{0, 40}));
        QCOMPARE(assess(*retrained, knowledge, dry.context).level, Level(2));
    }

    void trainingIsRepeatableAndSurvivesJson()
    {
        Random random(5);
        const Knowledge knowledge = randomKnowledge(random);
        const auto samples = randomSamples(random, 200);
        const ModelPointer model = train(samples, knowledge, options());
        const std::string json = modelToJson(*model, knowledge.ontology);
        QCOMPARE(modelToJson(*train(samples, knowledge, options()), knowledge.ontology), json);

        const ModelPointer restored = modelFromJson(json, knowledge.ontology).value();
        for (const Sample& sample : randomSamples(random, 100))
            QVERIFY(assess(*restored, knowledge, sample.context).probabilities ==
                    assess(*model, knowledge, sample.context).probabilities);
        QVERIFY(!modelFromJson(json.substr(0, json.size() / 2), knowledge.ontology));
        QVERIFY(!modelFromJson(json, Ontology()));
    }

    void theLikelyRangeHoldsMostOfTheProbability()
    {
        Random random(9);
        const Knowledge knowledge = randomKnowledge(random);
        const ModelPointer model = train(randomSamples(random, 200), knowledge, options());
        for (const Sample& sample : randomSamples(random, 100)) {
            const Assessment assessment = assess(*model, knowledge, sample.context);
            double held = 0;
            for (const Level level : allLevels)
                held += assessment.likely.contains(level) ? assessment.probabilities[level.index()] : 0;
            QVERIFY(held > 0.849 && assessment.likely.contains(*assessment.level));
            QVERIFY(assessment.likely.lowest >= assessment.redLines.lowest);
        }
        QVERIFY(assess(*model, knowledge, contextOf("ground_ice_sheet")).isUnfamiliar);
    }

    void aBeliefCanBeSwitchedOff()
    {
        Knowledge knowledge = knowledgeOf();
        const auto samples = puddleSamples();
        const Context& wet = samples.back().context;
        const ModelPointer model = trainHard(samples, knowledge);
        const LearntBelief strongest = model->beliefs(knowledge.ontology).at(0);
        VERIFY_NEAR(model->firing(strongest, wet, knowledge.ontology), 0.95, 1e-6);
        QCOMPARE(model->firing(strongest, samples.front().context, knowledge.ontology), 0.0);
        QCOMPARE(
            model->firing(strongest, contextOf("water_marsh_soft", {{"water_puddle_small", 1}}), knowledge.ontology),
            0.0);
        QCOMPARE(assess(*model, knowledge, wet).level, Level(5));

        for (const LearntBelief& belief : model->beliefs(knowledge.ontology))
            knowledge.switchedOff.insert(belief.key);
        for (const ModelPointer& silenced : {model, trainHard(samples, knowledge)}) {
            QCOMPARE(assess(*silenced, knowledge, wet).level,
                     assess(*silenced, knowledge, samples.front().context).level);
            QCOMPARE(std::ranges::count(silenced->beliefs(knowledge.ontology), strongest.key, &LearntBelief::key), 1);
        }
    }

    void aModelFileStandsAlone()
    {
        Random random(5);
        Knowledge knowledge = randomKnowledge(random);
        const ModelPointer model = train(randomSamples(random, 100), knowledge, options());
        knowledge.switchedOff.insert(model->beliefs(knowledge.ontology).at(0).key);
        const std::string text = writeModelFile({model, knowledge, {10}});
        const ModelFile file = readModelFile(text).value();
        QCOMPARE(writeModelFile(file), text);
        for (const Sample& sample : randomSamples(random, 50))
            QVERIFY(assess(*file.model, file.knowledge, sample.context).probabilities ==
                    assess(*model, knowledge, sample.context).probabilities);

        const auto problemWith = [](const std::string& damaged) {
            return QString::fromStdString(readModelFile(damaged).error());
        };
        VERIFY_CONTAINS(problemWith(std::string(100000, '[')), "nested too deeply");
        VERIFY_CONTAINS(problemWith("[1]"), "not a BeliefNet model");
        VERIFY_CONTAINS(problemWith(R"({"format": "beliefnet-model", "version": 99})"), "version is 99");
        int refused = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::string damaged = text;
            damaged[random.below(damaged.size())] = "-9e\"[x"[random.below(6)];
            if (const auto read = readModelFile(damaged))
                explain(*read->model, read->knowledge, randomContext(random));
            else
                ++refused;
        }
        QVERIFY(refused > 100);
    }

    void trainingCanBeCancelled()
    {
        Random random(5);
        QVERIFY(!train(randomSamples(random, 50), knowledgeOf(), options(),
                       [](const TrainingStep&) { return Proceed::Cancel; }));
    }
};

const bool promisesRegistered = registerTest<PromisesTest>("promises");

} // namespace beliefnet::test

#include "tst_promises.moc"
