// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/tour_script.h"

#include "model/formats/dataset_readers.h"
#include "model/project/label_edits.h"
#include "model/project/level_changes.h"
#include "model/project/set_up.h"
#include "model/route/comparison.h"
#include "model/wording/rule_wording.h"

#include <QCoreApplication>

namespace beliefnet {
namespace {

struct Spot {
    const char* frame;
    Pixel pixel;
};

// No region at these has a label, so what is shown is the model's own answer.
const Spot openTrail{"0008", {504, 402}};
const Spot openGrass{"0008", {156, 480}};
const Spot grassByWalker{"0004", {876, 360}};
const Spot dampTrail{"0012", {468, 324}};
const Spot tallGrassBeforeRain{"0012", {90, 336}};
const Spot tallGrassInRain{"0024", {942, 336}};
const Spot correctedScrub{"0008", {84, 366}};
const Spot otherScrub{"0006", {318, 264}};
const Spot trailByWalker{"0004", {462, 420}};
const Spot strangeGround{"0024", {570, 426}};

constexpr const char* untaughtClass = "vegetation_complex_low";
constexpr const char* redLineText = "trail when near agent_person within 10 m is at least 7";

struct View {
    const Snapshot& snapshot;
    Spot spot;
    QString title;
};

using Exhibits = std::vector<Exhibit>;

Result<Slide> slideOf(std::initializer_list<View> views, const std::function<QString(const Exhibits&)>& caption)
{
    Slide slide;
    for (const View& view : views) {
        const auto exhibit = view.snapshot.dataset().findFrame(view.spot.frame).and_then([&](FrameIndex index) {
            return makeExhibit(view.snapshot, index, view.spot.pixel);
        });
        if (!exhibit)
            return failure(exhibit.error());
        slide.exhibits.emplace_back(*exhibit).title = view.title;
    }
    slide.caption = caption(slide.exhibits);
    return slide;
}

template <typename Value>
auto editAt(Spot spot, Result<Edit> (*make)(const Snapshot&, const AssessedFrame&, const Regions&, Value),
            std::decay_t<Value> value)
{
    return [=](const Snapshot& snapshot, RuleId) {
        return snapshot.dataset()
            .findFrame(spot.frame)
            .and_then([&](FrameIndex index) { return assessFrame(snapshot, index); })
            .and_then([&](const AssessedFrame& frame) {
                return regionAt(frame.segmentation(), spot.pixel).and_then([&](RegionId id) {
                    return make(snapshot, frame, id, value);
                });
            });
    };
}

QString numberOf(std::optional<Level> level)
{
    return level ? QString::number(level->value()) : "?";
}

QString classOf(const Exhibit& exhibit)
{
    return classPhrase(exhibit.frame.classId(exhibit.region.value()), exhibit.frame.ontology());
}

QString labelOf(const Exhibit& exhibit)
{
    return numberOf(exhibit.frame.labelled->region(exhibit.region.value()).labelLevel());
}

QString metresOf(float metres)
{
    return QLocale().toString(metres, 'f', 1);
}

/// The slides, under one context for translators.
struct Tour {
    Q_DECLARE_TR_FUNCTIONS(Tour)

public:
    static Result<Slide> opening(const Snapshot& /*before*/, const Snapshot& now)
    {
        return slideOf({{now, openTrail}}, [&](const Exhibits&) {
            return tr("Each patch of ground gets a level, and the route follows from the levels. The model has just "
                      "learnt from %Ln label(s) on this generated drive, none in this frame. Press E to see the sum "
                      "behind any level.",
                      nullptr, now.trained.stored.labelCount);
        });
    }

    static Result<Slide> twoContexts(const Snapshot& /*before*/, const Snapshot& now)
    {
        return slideOf({{now, openGrass, tr("In the open")}, {now, grassByWalker, tr("Beside a walker and a puddle")}},
                       [](const Exhibits& shown) {
                           return tr("Both patches are %1, on the same dry day. The model rates one %2 and the other "
                                     "%3, and names what makes the difference.")
                               .arg(classOf(shown[0]), numberOf(shown[0].level()), numberOf(shown[1].level()));
                       });
    }

    static Result<Slide> classOnly(const Snapshot& /*before*/, const Snapshot& now)
    {
        Snapshot baselines = now;
        baselines.trained = untrainedModel(now.contents);
        return slideOf({{baselines, dampTrail, tr("By class alone")}, {now, dampTrail, tr("In context")}},
                       [](const Exhibits& shown) {
                           const std::vector<RegionId> regions = shown[1].frame.regionsToLabel();
                           const auto raised = std::ranges::count_if(regions, [&](RegionId id) {
                               return shown[1].frame.level(id) > shown[0].frame.level(id);
                           });
                           return tr("A table of classes gives %1 the level %2 wherever it lies. In context it is %3, "
                                     "and %4 of the %5 patches here are rated higher than the table says. The two "
                                     "routes that follow are up to %6 m apart.")
                               .arg(classOf(shown[0]), numberOf(shown[0].level()), numberOf(shown[1].level()),
                                    QString::number(raised), QString::number(regions.size()),
                                    metresOf(widestGap(shown[0].route, shown[1].route)));
                       });
    }

    static Result<Slide> rain(const Snapshot& /*before*/, const Snapshot& now)
    {
        Snapshot dry = now;
        dry.contents.tags[tallGrassInRain.frame] = now.contents.tags.value(tallGrassBeforeRain.frame);
        return slideOf({{dry, tallGrassInRain}}, [](const Exhibits& shown) { return numberOf(shown[0].level()); })
            .and_then([&](const Slide& withoutRain) {
                return slideOf(
                    {{now, tallGrassBeforeRain, tr("Before the rain")}, {now, tallGrassInRain, tr("In the rain")}},
                    [&](const Exhibits& shown) {
                        return tr("Weather is context too: %1 goes from %2 to %3. Give the rainy frame the earlier "
                                  "one's tags, changing nothing else, and the model says %4.")
                            .arg(classOf(shown[0]), numberOf(shown[0].level()), numberOf(shown[1].level()),
                                 withoutRain.caption);
                    });
            });
    }

    static Result<Slide> correction(const Snapshot& before, const Snapshot& now)
    {
        return slideOf({{before, correctedScrub, tr("Before the correction")}, {now, correctedScrub, tr("After it")}},
                       [](const Exhibits& shown) {
                           return tr("Nobody has labelled %1 yet, and the model says %2. An operator knows that it "
                                     "hides stumps, and presses %3. The label counts at once, and the model retrains.")
                               .arg(classOf(shown[0]), numberOf(shown[0].level()), labelOf(shown[1]));
                       });
    }

    static Result<Slide> lesson(const Snapshot& before, const Snapshot& now)
    {
        const auto changes = compareModels(now, before.model(), now.model(), [] { return false; });
        return slideOf(
            {{before, otherScrub, tr("Another frame, before")}, {now, otherScrub, tr("After the correction")}},
            [&](const Exhibits& shown) {
                return tr("Nobody touched this frame, yet its %1 goes from %2 to %3. That one key press changed the "
                          "model's level for %n region(s) along the drive.",
                          nullptr, static_cast<int>(changes.size()))
                    .arg(classOf(shown[0]), numberOf(shown[0].level()), numberOf(shown[1].level()));
            });
    }

    static Result<Slide> redLine(const Snapshot& before, const Snapshot& now)
    {
        return readStatement(redLineText, now.contents.ontology()).and_then([&](const Statement& statement) {
            return slideOf(
                {{before, trailByWalker, tr("What the model learnt")}, {now, trailByWalker, tr("With the red line")}},
                [&](const Exhibits& shown) {
                    return tr("Some things should not be left to learning. We add a red line: “%1”. The trail goes "
                              "from %2 to %3.")
                        .arg(statementSentence(statement, now.contents.ontology()), numberOf(shown[0].level()),
                             numberOf(shown[1].level()));
                });
        });
    }

    static Result<Slide> redLineHolds(const Snapshot& /*before*/, const Snapshot& now)
    {
        return slideOf({{now, trailByWalker}}, [](const Exhibits& shown) {
            return tr("Someone in a hurry labels that trail %1, and the model retrains on the label. It is kept and "
                      "flagged, but the level to drive by is still %2. Only changing the rule, with a reason on "
                      "record, can lower it.")
                .arg(labelOf(shown[0]), numberOf(shown[0].level()));
        });
    }

    static Result<Slide> newClass(const Snapshot& before, const Snapshot& now)
    {
        return slideOf({{before, strangeGround, tr("A known class")}, {now, strangeGround, tr("An unknown class")}},
                       [](const Exhibits& shown) {
                           return tr("Suppose that this %1 turns out to be “%2”, a class that the model has never met. "
                                     "It does not guess: the ground is unrated, and no route may touch it.")
                               .arg(classOf(shown[0]), classOf(shown[1]));
                       });
    }

    static Result<Slide> newClassLearnt(const Snapshot& /*before*/, const Snapshot& now)
    {
        return slideOf({{now, strangeGround}}, [](const Exhibits& shown) {
            return tr("An operator labels it %1, and “%2” is now a class that the model rates: it says %3. That ends "
                      "the tour. Esc opens this scratch copy for you to explore, and Home starts afresh.")
                .arg(labelOf(shown[0]), classOf(shown[0]),
                     numberOf(shown[0].frame.assessment(shown[0].region.value()).level));
        });
    }
};

Result<> forgetUntaughtClass(Project& project)
{
    Edit edit{{.action = Action::RemoveLabel,
               .detail = classPhrase(project.contents().ontology().find(untaughtClass).value(),
                                     project.contents().ontology())}};
    for (const QList<Label>& labels : project.contents().labels) {
        for (const Label& label : labels) {
            if (label.className == untaughtClass)
                edit.records.append(removal(labelRecord(label)));
        }
    }
    return project.commit(edit).map([](int) {});
}

} // namespace

std::vector<TourStep> tourScript()
{
    const auto addRedLine = [](const Snapshot& snapshot, RuleId id) {
        return putRule(snapshot.contents, id, RuleKind::Immutable, redLineText);
    };
    //: The name of a new class, in lower case and with no spaces.
    const QString strangeClass = Tour::tr("peat_bog");
    return {{Tour::tr("How drivable is this ground, and why?"), {}, Tour::opening},
            {Tour::tr("The same grass, in two contexts"), {}, Tour::twoContexts},
            {Tour::tr("Class alone, or in context"), {}, Tour::classOnly},
            {Tour::tr("The rain starts"), {}, Tour::rain},
            {Tour::tr("A correction"), editAt(correctedScrub, relabel, Level(8)), Tour::correction},
            {Tour::tr("What it teaches"), {}, Tour::lesson},
            {Tour::tr("A red line"), addRedLine, Tour::redLine},
            {Tour::tr("No label can move it"), editAt(trailByWalker, relabel, Level(1)), Tour::redLineHolds},
            {Tour::tr("A class never seen before"), editAt(strangeGround, changeClass, strangeClass), Tour::newClass},
            {Tour::tr("One label makes it known"), editAt(strangeGround, relabel, Level(6)), Tour::newClassLearnt}};
}

Result<> createTourProject(const QString& path)
{
    return createProject(sampleDriveFolder, path, SetUp::ImportBundledLabels)
        .and_then([&](const QStringList&) { return Project::open(path, Access::Edit); })
        .and_then([](const std::unique_ptr<Project>& project) {
            return forgetUntaughtClass(*project)
                .and_then([&] { return gatherTrainingSet(project->snapshot()); })
                .and_then([&](const TrainingSet& set) {
                    return project->adopt(trainModel(project->snapshot(), set).value(), Action::Create);
                });
        });
}

} // namespace beliefnet
