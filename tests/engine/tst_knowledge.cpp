// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/rule_drafts.h"
#include "model/engine/knowledge/rule_parser.h"
#include "model/engine/recipes.h"
#include "model/wording/knowledge_wording.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Rule drafts and "what if".
class KnowledgeTest : public QObject
{
    Q_OBJECT

    const Knowledge m_knowledge = knowledgeOf();
    const Ontology& m_ontology = m_knowledge.ontology;

private slots:
    void aBeliefIsPinnedAtTheLevelOfItsLabels()
    {
        const auto samples = puddleSamples();
        LearntBelief belief{.scope = anyClass, .parts = {NeighbourPredicate{classNamed("water")}}, .strength = 1};
        QCOMPARE(beliefPhrase(belief, m_ontology), "Any ground: higher with water nearby");
        QCOMPARE(statementFromBelief(belief, std::span(samples).last(60), m_ontology).text(m_ontology),
                 "any when near water within 0.5 m is at least 5");
        belief.strength = -1;
        QCOMPARE(statementFromBelief(belief, std::span(samples).last(60), m_ontology).text(m_ontology),
                 "vegetation_grass when near water within 0.5 m is at most 5");
    }

    void aRuleFromAnExplanationIsTrueOfItsContext()
    {
        Random random(1);
        for (const Recipe recipe : {Recipe::Published, Recipe::Refined}) {
            const ModelPointer model = train(randomSamples(random, 200), m_knowledge, {.recipe = recipe});
            int conditional = 0;
            for (const Sample& sample : randomSamples(random, 100)) {
                const Statement draft = statementFromExplanation(explain(*model, m_knowledge, sample.context).value(),
                                                                 sample.context, sample.level);
                QCOMPARE(
                    coverage(parseStatement(draft.text(m_ontology), m_ontology).value(), sample.context, m_ontology),
                    Truth::True);
                QVERIFY(draft.level == sample.level && draft.condition.leaves().size() <= 2);
                conditional += draft.condition.isAlways() ? 0 : 1;
            }
            QVERIFY(conditional > 60);
        }
    }

    void supposingKeepsAContextConsistent()
    {
        const Context context =
            contextOf("trail", {{"water_puddle_small", 0}, {"agent_person_rider", 14}}, {{"light", "dim"}});
        const Context moved = suppose(context, std::vector<Supposition>{{Supposition::MoveNeighbour{RegionId{1}, {3}}},
                                                                        {Supposition::MoveNeighbour{RegionId{2}, {0}}},
                                                                        {Supposition::UnsetTag{"light"}},
                                                                        {Supposition::SetTag{{"ground", "wet"}}}});
        QCOMPARE(moved.neighbours.size(), 2U);
        QVERIFY(moved.neighbours[0].region == RegionId{2} && moved.neighbours[0].sharedBorder > 0);
        QCOMPARE(moved.neighbours[1].sharedBorder, 0.0F);
        QCOMPARE(moved.nearest(classNamed("water"), m_ontology)->gap.value, 3.0F);
        QVERIFY(moved.tags == (Tags{{"ground", "wet"}}));

        const Context removed = suppose(context, std::vector<Supposition>{{Supposition::RemoveNeighbour{RegionId{1}}}});
        QVERIFY(removed.neighbours.empty() && !removed.nearest(classNamed("water"), m_ontology));
    }

    void flipsComeSmallestFirst()
    {
        const Knowledge knowledge =
            knowledgeOf({ruleOf("trail when near water within 2 m and ground:wet is at least 6")});
        const Context context = contextOf("trail_soil_smooth", {{"water_puddle_small", 1.5F}}, {{"ground", "wet"}});
        QStringList phrases;
        for (const LevelFlip& flip :
             smallestFlips(*train({}, knowledge, {}), knowledge, context, {{"ground", "dry"}, {"light", "dim"}})) {
            QCOMPARE(flip.level, Level(1));
            phrases.append(suppositionPhrase(flip.supposition, context, m_ontology, Precision::Measured));
        }
        QCOMPARE(phrases,
                 QStringList({"with the small puddle moved to 2.1 m", "with dry ground", "without the small puddle"}));
    }
};

const bool knowledgeRegistered = registerTest<KnowledgeTest>("knowledge");

} // namespace beliefnet::test

#include "tst_knowledge.moc"
