// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/preferences.h"
#include "model/route/comparison.h"
#include "tests/window/slides.h"

namespace beliefnet::test {

/// Walks the tour, and checks each stop's claim against the project itself.
class TourTest : public QObject
{
    Q_OBJECT

    static Slide next(Driver& user)
    {
        user.press(Qt::Key_Right);
        Slide slide = shownSlide(user);
        if (!slide.problem.isEmpty())
            qFatal("%s", qPrintable(slide.problem));
        return slide;
    }

    static int levelOf(const Exhibit& exhibit) { return exhibit.level().value().value(); }
    static const LabelledRegion& regionOf(const Exhibit& exhibit)
    {
        return exhibit.frame.labelled->region(exhibit.region.value());
    }
    static std::string classOf(const Exhibit& exhibit)
    {
        return exhibit.frame.ontology().name(regionOf(exhibit).classId());
    }

    static bool drivesOnIt(const Exhibit& exhibit)
    {
        return std::ranges::any_of(exhibit.route.legs,
                                   [&](const Leg& leg) { return leg.place.region == exhibit.region; });
    }

    /// What the project says now of the slide's last region.
    static std::optional<Level> levelInProject(Driver& user, const Slide& slide)
    {
        const Exhibit& exhibit = slide.exhibits.back();
        return must(assessFrame(user.bench().snapshot(), exhibit.frame.index)).level(exhibit.region.value());
    }

    static QList<std::optional<Level>> allModelLevels(Driver& user)
    {
        QList<std::optional<Level>> levels;
        for (const FrameIndex index : user.bench().project().dataset().frameIndices()) {
            const AssessedFrame frame = must(assessFrame(user.bench().snapshot(), index));
            for (const RegionId id : frame.labelled->listedRegions())
                levels.append(frame.assessment(id).level);
        }
        return levels;
    }

    static QString fromTo(const Slide& slide)
    {
        return QString("from %1 to %2").arg(levelOf(slide.exhibits.at(0))).arg(levelOf(slide.exhibits.at(1)));
    }

    static void checkContexts(Driver& user)
    {
        const Slide slide = next(user);
        const Exhibit& open = slide.exhibits.at(0);
        const Exhibit& crowded = slide.exhibits.at(1);
        QCOMPARE(classOf(open), "vegetation_grass_low");
        QCOMPARE(classOf(crowded), classOf(open));
        QVERIFY(regionOf(open).labels.isEmpty() && regionOf(crowded).labels.isEmpty());
        QCOMPARE(user.contents().tags["0004"], user.contents().tags["0008"]);
        QVERIFY(levelOf(crowded) >= levelOf(open) + 2);
        QCOMPARE(levelInProject(user, slide), crowded.level());
        VERIFY_CONTAINS(slide.caption, QString("one %1 and the other %2").arg(levelOf(open)).arg(levelOf(crowded)));
        VERIFY_CONTAINS(crowded.reason(), "pedestrian");
    }

    static void checkClassOnly(Driver& user)
    {
        const Slide slide = next(user);
        const Exhibit& table = slide.exhibits.at(0);
        const Exhibit& model = slide.exhibits.at(1);
        int raised = 0;
        for (const RegionId id : table.frame.regionsToLabel()) {
            QCOMPARE(table.frame.level(id), table.frame.ontology().baseline(table.frame.classId(id)));
            raised += model.frame.level(id) > table.frame.level(id) ? 1 : 0;
        }
        QVERIFY(levelOf(model) > levelOf(table));
        QCOMPARE(model.route, planFrame(user.bench().snapshot(), model.frame).route);
        const float apart = widestGap(table.route, model.route);
        QVERIFY(apart > 1.5F);
        VERIFY_CONTAINS(slide.caption, QString("it is %1, and %2 of").arg(levelOf(model)).arg(raised));
        VERIFY_CONTAINS(slide.caption, QString("%1 m apart").arg(apart, 0, 'f', 1));
    }

    static void checkRain(Driver& user)
    {
        const Slide slide = next(user);
        const auto weatherOf = [&](const Exhibit& exhibit) {
            return user.contents().tags[user.bench().project().dataset().frame(exhibit.frame.index).name]["weather"];
        };
        QVERIFY(weatherOf(slide.exhibits.at(0)) != "rain" && weatherOf(slide.exhibits.at(1)) == "rain");
        QCOMPARE(classOf(slide.exhibits[0]), classOf(slide.exhibits[1]));
        QVERIFY(levelOf(slide.exhibits[1]) > levelOf(slide.exhibits[0]));
        VERIFY_CONTAINS(slide.caption, fromTo(slide));
        VERIFY_CONTAINS(slide.caption, QString("the model says %1.").arg(levelOf(slide.exhibits[0])));
        // The sample's ground is wet just when it rains, so the two weigh the same and either may be named.
        VERIFY_CONTAINS(slide.exhibits[1].reason(), QRegularExpression("rain|wet ground"));
    }

    static void checkCorrection(Driver& user)
    {
        const auto before = allModelLevels(user);
        const int labelCount = user.contents().levelLabelCount;
        const Slide corrected = next(user);
        QCOMPARE(user.contents().levelLabelCount, labelCount + 1);
        QVERIFY(user.bench().snapshot().isModelSettled());
        QCOMPARE(levelInProject(user, corrected), Level(8));
        VERIFY_CONTAINS(corrected.caption, QString("the model says %1.").arg(levelOf(corrected.exhibits.at(0))));

        const Slide taught = next(user);
        const auto after = allModelLevels(user);
        const int changed =
            std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(), std::not_equal_to());
        QVERIFY(taught.exhibits.at(1).frame.index != corrected.exhibits[1].frame.index);
        QVERIFY(regionOf(taught.exhibits[1]).labels.isEmpty());
        QVERIFY(levelOf(taught.exhibits[1]) > levelOf(taught.exhibits[0]));
        QVERIFY(changed > 5);
        VERIFY_CONTAINS(taught.caption, fromTo(taught));
        VERIFY_CONTAINS(taught.caption, QString("for %1 region").arg(changed));
    }

    static void checkRedLine(Driver& user)
    {
        const Slide added = next(user);
        QVERIFY(user.contents().rulesById().at(0).isRedLine());
        QVERIFY(levelOf(added.exhibits.at(0)) < 7 && levelOf(added.exhibits.at(1)) == 7);
        VERIFY_CONTAINS(added.caption, fromTo(added));

        const Slide held = next(user);
        QCOMPARE(regionOf(held.exhibits.at(0)).labelLevel(), Level(1));
        QVERIFY(user.bench().snapshot().isModelSettled());
        QCOMPARE(levelInProject(user, held), Level(7));
        VERIFY_CONTAINS(held.caption, "still 7");
    }

    static void checkNewClass(Driver& user)
    {
        QVERIFY(!user.contents().ontology().find("peat_bog"));
        const Slide met = next(user);
        QCOMPARE(classOf(met.exhibits.at(1)), "peat_bog");
        QVERIFY(!met.exhibits[1].level() && !levelInProject(user, met));
        QVERIFY(drivesOnIt(met.exhibits[0]) && !drivesOnIt(met.exhibits[1]));

        const Slide learnt = next(user);
        const Exhibit& exhibit = learnt.exhibits.at(0);
        VERIFY_CONTAINS(learnt.caption,
                        QString("it says %1.").arg(exhibit.frame.assessment(*exhibit.region).level.value().value()));
        QCOMPARE(next(user).position, "10 of 10");
    }

private slots:
    void eachStopShowsWhatItClaims()
    {
        Driver::forgetProjects();
        Driver user;
        user.click("tour");
        const Slide opening = shownSlide(user);
        QVERIFY(user.window().isFullScreen());
        VERIFY_CONTAINS(opening.caption, QString("from %1 label").arg(user.contents().levelLabelCount));
        QVERIFY(!user.contents().labels.contains(user.bench().project().dataset().frame(user.frame().index).name));
        const Fingerprint start = user.contents().fingerprint;
        const QString firstPath = user.bench().project().path();
        for (const auto check :
             {checkContexts, checkClassOnly, checkRain, checkCorrection, checkRedLine, checkNewClass}) {
            check(user);
            if (QTest::currentTestFailed())
                return;
        }

        const Fingerprint end = user.contents().fingerprint;
        user.press(Qt::Key_Left);
        QVERIFY(!shownSlide(user).exhibits.at(1).level());
        user.press(Qt::Key_Escape);
        QCOMPARE(user.frame().ontology().name(user.frame().classId(user.selection())), "peat_bog");
        user.press(Qt::Key_F11);
        QCOMPARE(shownSlide(user).position, "9 of 10");
        QCOMPARE(user.contents().fingerprint, end);

        user.press(Qt::Key_Home);
        Driver::waitFor([&] { return user.bench().project().path() != firstPath; }, "a new scratch copy");
        QCOMPARE(shownSlide(user).caption, opening.caption);
        QCOMPARE(user.contents().fingerprint, start);
        QVERIFY(user.window().isFullScreen() && !QFileInfo(firstPath).dir().exists());

        // A presenter may press faster than the model retrains.
        for (int presses = 0; presses < 9; ++presses)
            user.press(Qt::Key_Space);
        QCOMPARE(shownSlide(user).position, "10 of 10");
        QCOMPARE(user.contents().fingerprint, end);

        const QString secondPath = user.bench().project().path();
        QVERIFY(!Preferences().recentProjects().contains(secondPath));
        user.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(!QFileInfo(secondPath).dir().exists());
        QVERIFY(!QFileInfo::exists(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/projects"));
    }
};

const bool tourRegistered = registerTest<TourTest>("tour");

} // namespace beliefnet::test

#include "tst_tour.moc"
