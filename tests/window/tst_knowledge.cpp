// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/files.h"
#include "model/project/label_edits.h"
#include "tests/support/datasets.h"
#include "tests/window/driver.h"
#include "views/common/entry_list.h"

#include <QtTest/qtest_widgets.h>

namespace beliefnet::test {

class KnowledgeTest : public QObject
{
    Q_OBJECT

    static inline const Pixel grassByThePuddle{100, 500};

    static PerLevel answer(Driver& user) { return user.frame().assessment(user.selection()).probabilities; }

private slots:
    void init() { Driver::forgetProjects(); }

    void aRuleStartsFromTheExplanationAndIsTrueOfItsRegion()
    {
        Driver user(":/sample");
        user.clickPixel(grassByThePuddle);
        user.click("makeRule");
        QVERIFY(user.text("ruleText").startsWith("vegetation_grass_low when "));
        QTRY_VERIFY(user.text("ruleEffect").startsWith("It matches"));
        user.click("saveRule");
        user.settle();
        const Rule& rule = user.contents().knowledge->rules.at(0);
        QCOMPARE(coverage(rule.statement, user.frame().labelled->region(user.selection()).context,
                          user.contents().ontology()),
                 Truth::True);
        user.click("knowledge");
        QVERIFY(user.find<EntryList>("rules").entries()[0].detail.contains(
            QRegularExpression("\\d+ for, \\d+ against · matches [1-9]")));
    }

    void aBeliefIsFoundTracedSwitchedOffAndPinned()
    {
        Driver user(":/sample");
        user.clickPixel(grassByThePuddle);
        const PerLevel before = answer(user);
        user.click("knowledge");
        user.clickTab("knowledgeTabs", "Beliefs");
        auto& list = user.find<EntryList>("beliefs");
        QTRY_VERIFY(list.count() > 5);
        user.fill("beliefSearch", "no such thing");
        QCOMPARE(list.count(), 0);
        user.fill("beliefSearch", "");
        user.click("firingHere");
        user.clickRow("beliefs", 0);
        const QString phrase = list.entries()[0].title;
        QTRY_VERIFY(user.find<EntryList>("beliefSources").count() > 0);

        user.click("switchBelief");
        user.settle();
        QVERIFY(answer(user) != before);
        QTRY_VERIFY(list.entries()[0].aside == "off");
        user.click("undo");
        user.settle();
        QVERIFY(answer(user) == before);
        VERIFY_CONTAINS(user.text("notice") + user.find("redo").toolTip(), phrase.toHtmlEscaped());

        user.click("pinBelief");
        user.click("saveRule");
        QCOMPARE(user.contents().knowledge->rules.size(), 1U);
        const QString source = user.find<EntryList>("beliefSources").entries()[0].aside;
        user.clickRow("beliefSources", 0);
        user.settle();
        QCOMPARE(user.bench().project().dataset().frame(user.frame().index).name, source);
    }

    void whatIfFollowsTheControlsAndStoresNothing()
    {
        const DrawnDataset set;
        Driver user(set.folder());
        user.bench().submit(putRule(user.contents(), RuleId{1}, RuleKind::Immutable,
                                    "trail when near water within 2 m and not ground:dry is at least 6"));
        user.settle();
        const qsizetype edits = user.bench().project().history().size();
        user.click("whatIf");
        QCOMPARE(user.bench().focus().explanation()->level, Level(6));

        user.choose("supposed_ground", "dry");
        QCOMPARE(user.text("whatIfOutcome"), "1 instead of 6");
        QCOMPARE(user.bench().focus().explanation()->level, Level(1));
        user.click("resetWhatIf");
        QTest::keyClick(&user.find("supposed_water_puddle"), Qt::Key_End);
        QCOMPARE(user.text("whatIfOutcome"), "1 instead of 6");
        user.click("resetWhatIf");
        QCOMPARE(user.text("whatIfOutcome"), "Smooth trail");

        user.clickRow("flips", 0);
        VERIFY_CONTAINS(user.find<EntryList>("flips").entries()[0].title, "2.1 m");
        QCOMPARE(user.text("whatIfOutcome"), "1 instead of 6");
        user.click("review");
        QCOMPARE(user.bench().focus().explanation()->level, Level(6));
        QCOMPARE(user.bench().project().history().size(), edits);
    }

    void versionsShowChangesAndAccuracyAndRollBack()
    {
        Driver user(":/sample");
        user.clickPixel(grassByThePuddle);
        const PerLevel before = answer(user);
        QTRY_VERIFY_WITH_TIMEOUT(user.bench().snapshot().trained.stored.accuracy, 30'000);
        user.press(Qt::Key_8);
        user.settle();
        user.click("knowledge");
        user.clickTab("knowledgeTabs", "Versions");
        auto& list = user.find<EntryList>("versions");
        QTRY_VERIFY_WITH_TIMEOUT(
            list.entries()[0].detail.contains(QRegularExpression("low grass → 8\nExact [\\d.]+ → [\\d.]+%")), 30'000);
        user.clickRow("versions", 0);
        QTRY_VERIFY(user.find<EntryList>("versionChanges").count() > 0);

        user.clickRow("versions", 1);
        user.click("rollBack");
        user.settle();
        QVERIFY(answer(user) == before);
        QVERIFY(!user.contents().retrainsAutomatically);
        user.click("undo");
        user.settle();
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 2 · up to date");
        QVERIFY(user.contents().retrainsAutomatically);
    }

    void aModelMovesToAnotherProjectWithItsRules()
    {
        const DrawnDataset set;
        Driver user(":/sample");
        user.bench().submit(
            putRule(user.contents(), RuleId{1}, RuleKind::Immutable, "trail when near water is at least 7"));
        user.settle();
        const std::size_t beliefs = user.bench().snapshot().model().beliefCount();
        const auto useFile = [&](const char* button, const QString& path) {
            user.click("knowledge");
            user.clickTab("knowledgeTabs", "Versions");
            user.click(button);
            user.answerFileDialog(path);
            user.settle();
        };
        useFile("exportModel", set.path("model.json"));

        user.window().open(set.folder());
        Driver::waitFor([&] { return user.bench().project().dataset().frameCount() == 3; }, "the other project");
        useFile("importModel", set.write("cut.json", must(readBytes(set.path("model.json"))).first(500)));
        VERIFY_CONTAINS(user.text("notice"), "cut.json: this is not a BeliefNet model");
        useFile("importModel", set.path("model.json"));
        VERIFY_CONTAINS(user.text("modelStatus"), "Model 1 · imported");
        QCOMPARE(user.bench().snapshot().model().beliefCount(), beliefs);
        QCOMPARE(user.frame().level(user.selection()), Level(7));
        user.click("undo");
        user.settle();
        QCOMPARE(user.frame().level(user.selection()), Level(1));
    }
};

const bool knowledgeRegistered = registerTest<KnowledgeTest>("knowledge");

} // namespace beliefnet::test

#include "tst_knowledge.moc"
