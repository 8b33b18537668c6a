// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/faults/mishaps.h"
#include "tests/support/datasets.h"
#include "tests/support/support.h"

namespace beliefnet::test {

/// Past a limit, the real program refuses within a cap on its memory and its processor time.
class LimitsTest : public QObject
{
    Q_OBJECT

    static ProgramOutcome runCapped(const QStringList& arguments)
    {
        return runProgram(arguments, [] {
            constexpr rlimit memory{500U << 20U, 500U << 20U};
            constexpr rlimit seconds{10, 10};
            setrlimit(RLIMIT_DATA, &memory);
            setrlimit(RLIMIT_CPU, &seconds);
        });
    }

    static QString nestedRule(const QString& opening, const QString& closing, int depth)
    {
        return "trail when " + opening.repeated(depth) + "near water" + closing.repeated(depth) + " is 3";
    }

private slots:
    void rulesAreTakenUpToTheirLimitsAndNoFurther()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        const auto add = [&](const QString& rule) { return runCapped({"rules", "add", path, rule}); };
        for (const auto& [opening, closing] :
             {std::pair("(", ")"), std::pair("not ", ""), std::pair("(a:b or a:c and ", ")")}) {
            QVERIFY(add(nestedRule(opening, closing, 32)).hasSucceeded);
            const QStringList work = storedWork(path);
            VERIFY_CONTAINS(add(nestedRule(opening, closing, 33)).text, "32");
            VERIFY_CONTAINS(add(nestedRule(opening, closing, 7000)).text, "4000");
            QCOMPARE(storedWork(path), work);
        }
        QVERIFY(runCapped({"predict", path}).hasSucceeded);
    }

    void deeplyNestedJsonIsRefused()
    {
        const DrawnDataset set;
        const QString path = set.openProject()->path();
        for (const QByteArray& opening : QByteArrayList{"[", "{\"a\":"}) {
            const QByteArray json = opening.repeated(20'000'000 / opening.size());
            VERIFY_CONTAINS(runCapped({"model", "import", path, set.write("model.json", json)}).text,
                            "nested too deeply");
        }
    }
};

const bool limitsRegistered = registerTest<LimitsTest>("limits");

} // namespace beliefnet::test

#include "tst_limits.moc"
