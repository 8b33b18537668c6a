// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/knowledge/rule_parser.h"
#include "model/formats/terrain_files.h"
#include "model/wording/rule_wording.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class RulesTest : public QObject
{
    Q_OBJECT

    static QString respelt(const QString& typed)
    {
        const auto statement = readStatement(typed, standardOntology());
        return statement ? QString::fromStdString(statement->text(standardOntology())) : statement.error();
    }

    static Truth truthOf(const std::string& condition, const Context& context)
    {
        return coverage(ruleOf("any when " + condition + " is 5").statement, context, standardOntology());
    }

private slots:
    void cleanRulesKeepTheirSpelling()
    {
        for (const char* text :
             {"vegetation_grass when near water within 2 m and ground:wet is at least 6",
              "trail when near agent_person within 10 m is at least 7", "trail_paved when not light:dim is 0",
              "any when near obstacle_rock_cliff within 3 m or near water_stream_deep is at least 8",
              "trail when not (narrow or a:b) and (c:d or e:f) is at most 10",
              R"x(trail when weather:"light ""rain"" (a:b)" is 3)x"})
            QCOMPARE(respelt(text), text);
    }

    void looseTypingIsRespelt()
    {
        QCOMPARE(respelt(" Trail  WHEN(near Water within 2.50m)\tIs At Least 6 "),
                 "trail when near water within 2.5 m is at least 6");
        QCOMPARE(respelt("trail when near water within 2 metres is 6"), "trail when near water within 2 m is 6");
    }

    void mistakesNameTheColumnAndTheCause()
    {
        QCOMPARE(respelt("vegetaton_grass is 3"),
                 R"(column 1: there is no class "vegetaton_grass"; did you mean "vegetation_grass"?)");
        QCOMPARE(respelt("trail when near puddle is 3"),
                 R"(column 17: there is no class "puddle"; did you mean "water_puddle"?)");
        QCOMPARE(respelt("trail is 11"), R"(column 10: expected a level from 0 to 10, but found "11")");
        QCOMPARE(respelt("trail is at lest 3"), R"(column 13: expected "least" or "most", but found "lest")");
        QCOMPARE(respelt("trail when near water within 2 ft is 3"),
                 R"(column 32: expected the unit "m", but found "ft")");
        QCOMPARE(respelt(""), "column 1: expected a class, but the rule ends");
        VERIFY_CONTAINS(respelt("trail when (narrow is 3"), "closing bracket");
        VERIFY_CONTAINS(respelt("trail when a:\"b is 3"), "closing quotation mark");
        VERIFY_CONTAINS(respelt("trail when narow is 3"), R"(did you mean "narrow")");
        VERIFY_CONTAINS(respelt("trail is 3 please"), "end of the rule");
        for (const QString distance : {"-1", "nan", "2,5", "1e99"})
            VERIFY_CONTAINS(respelt("trail when near water within " + distance + " m is 3"), "a distance in metres");
        VERIFY_CONTAINS(respelt("trail when " + QString(500, u'(')), "nested deeper");
        VERIFY_CONTAINS(respelt(QString(100000, u'a')), "longer than");
    }

    void notBindsBeforeAndBeforeOr()
    {
        const Context context = contextOf("trail", {}, {{"a", "yes"}, {"b", "no"}, {"c", "no"}});
        QCOMPARE(truthOf("a:yes or b:yes and c:yes", context), Truth::True);
        QCOMPARE(truthOf("(a:yes or b:yes) and c:yes", context), Truth::False);
        QCOMPARE(truthOf("not b:yes and c:yes", context), Truth::False);
        QCOMPARE(truthOf("not (b:yes and c:yes)", context), Truth::True);
    }

    void unsetTagsAreUnknown()
    {
        const Context context = contextOf("trail", {}, {{"a", "yes"}});
        QCOMPARE(truthOf("not unset:x", context), Truth::Unknown);
        QCOMPARE(truthOf("unset:x and a:yes", context), Truth::Unknown);
        QCOMPARE(truthOf("unset:x and a:no", context), Truth::False);
        QCOMPARE(truthOf("unset:x or a:yes", context), Truth::True);
    }

    void nearReadsDescendantsWhateverTauIs()
    {
        const Context context = contextOf("trail", {{"water_puddle_small", 3}, {"agent_person_rider", 25}});
        QCOMPARE(truthOf("near water", context), Truth::True);
        QCOMPARE(truthOf("near water within 2.9 m", context), Truth::False);
        QCOMPARE(truthOf("near water_stream", context), Truth::False);
        QCOMPARE(truthOf("near agent within 30 m", context), Truth::True);
    }

    void spellingKeepsTheMeaning()
    {
        Random random(11);
        for (int trial = 0; trial < 500; ++trial) {
            const Rule rule = ruleOf(randomRuleText(random));
            const Rule again = ruleOf(rule.text);
            const Context context = randomContext(random);
            QCOMPARE(again.text, rule.text);
            QCOMPARE(coverage(again.statement, context, standardOntology()),
                     coverage(rule.statement, context, standardOntology()));
        }
    }

    void trustFallsBelowAHalfAfterSixContradictions()
    {
        QCOMPARE((Evidence{3, 2}).trust(), 0.8);
        QVERIFY(!(Evidence{0, 5}).disproves());
        QVERIFY((Evidence{0, 6}).disproves());
    }

    void innerClassesTakeTheUpperMedian()
    {
        const Ontology& ontology = standardOntology();
        QCOMPARE(ontology.baseline(classNamed("vegetation_grass")), Level(4));
        QCOMPARE(ontology.baseline(classNamed("water_puddle")), Level(6));
        QCOMPARE(ontology.hazardFloor(classNamed("obstacle")), Level(9));
        QCOMPARE(ontology.hazardFloor(classNamed("agent_person")), Level(10));
        QCOMPARE(ontology.baseline(classNamed("background_sky")), std::nullopt);
    }
};

const bool rulesRegistered = registerTest<RulesTest>("rules");

} // namespace beliefnet::test

#include "tst_rules.moc"
