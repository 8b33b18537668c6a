// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/recipes.h"
#include "model/project/set_up.h"
#include "tests/benchmark/library_timings.h"
#include "tests/benchmark/parts.h"
#include "tests/benchmark/program.h"
#include "tests/benchmark/timed_user.h"

#include <QComboBox>

namespace beliefnet::test {
namespace {

constexpr double memoryLimit = 500;

void printOwnMemory(const QString& work)
{
    const double megabytes = peakMegabytes(QCoreApplication::applicationPid());
    printRow(work, megabytesText(megabytes), underMegabytes(megabytes, memoryLimit));
}

Times timeFit(const Snapshot& snapshot, bool areAllCorrections)
{
    std::vector<Sample> samples = must(gatherTrainingSet(snapshot)).samples;
    for (Sample& sample : samples)
        sample.isCorrection = sample.isCorrection || areAllCorrections;
    return timeRuns(3, [&](std::size_t) { train(samples, *snapshot.contents.knowledge, {}); });
}

void timeWithRules(const Inputs& inputs, const QString& path)
{
    addGeneratedRules(*must(Project::open(path, Access::Edit)), 1000);
    const auto print = [&](const QString& work) {
        const ProgramRun run = runProgram({"train", path});
        printRow(work, run.text(), within(run.milliseconds, 10'000) & underMegabytes(run.megabytes, memoryLimit));
    };
    Inputs::forgetDigests();
    print("`train` with 1,000 rules, cold");
    print("`train` with 1,000 rules, warm");

    const Snapshot large = must(Project::open(path, Access::Read))->snapshot();
    const Snapshot small = must(Project::open(inputs.yamahaProject(), Access::Read))->snapshot();
    const std::vector<Sample> samples = scoredSamples(small);
    const Knowledge& noRules = *small.contents.knowledge;
    const Knowledge& rules = *large.contents.knowledge;
    const ModelPointer model = train(samples, rules, {});
    const std::vector<Times> times =
        timeByTurns(15,
                    {assessing(*model, noRules, samples), assessing(*model, rules, samples),
                     assessing(large.model(), noRules, samples), assessing(large.model(), rules, samples)},
                    samples.size());
    printAtMost("Predict, without the rules", times[2], "at 855 labels", times[0], 5);
    printAtMost("Predict, with them", times[3], "at 855 labels and no rules", times[0], 5);
    printAtMost("Predict, with them", times[3], "at 855 labels and the same rules", times[1], 5);
}

QString listedProject(const Inputs& inputs, const QString& set)
{
    QString project = inputs.freshPath("listed.beliefnet");
    must(createProject(set, project, SetUp::ListFrames));
    return project;
}

void timeAmongMany(TimedUser& user)
{
    printRow("Next frame in Label", user.timeSteps(40, Qt::Key_D).text());
    user.click("review");
    constexpr int planned = 3000;
    double pause = 0;
    const double planning = millisecondsOf([&] {
        pause = longestPause([] {}, [&] { return user.bench().drive().summary(FrameIndex{planned}) != nullptr; });
    });
    printRow("The timeline, for each frame of its first 3,000", durationText(planning / planned));
    printRow("Longest pause meanwhile", durationText(pause), within(pause, 50));
    printRow("Next frame in Review, while it goes on filling", user.timeSteps(40, Qt::Key_D).text());
    user.choose("queue", user.find<QComboBox>("queue").itemText(1));
    printRow("The same with only those that need attention listed", user.timeSteps(10, Qt::Key_D).text());
}

} // namespace

void timeManyLabels(const Inputs& inputs)
{
    std::vector<QString> projects;
    for (const auto& [count, limit] : {std::pair(10'000, 100), std::pair(100'000, 1000)}) {
        printHeading(QString("%L1 generated labels, one in ten a correction").arg(count));
        TimedUser user(projects.emplace_back(inputs.labelledProject(count)));
        const Times labels = user.timeLabelling(5);
        printRow("Key to stored, visible label", labels.text(), within(labels.median, 16));
        const Times retrained = user.timeRetraining(9);
        printRow("Key to retrained overlay", retrained.text(), within(retrained.median, limit));
    }
    printOwnMemory("The window's most memory");

    for (const bool areAllCorrections : {false, true}) {
        const auto fit = [&](const QString& path) {
            return timeFit(must(Project::open(path, Access::Read))->snapshot(), areAllCorrections);
        };
        printAtMost(areAllCorrections ? "The same if all are corrections" : "Retrain in the library", fit(projects[1]),
                    "at 10,000", fit(projects[0]), 20);
    }
    timeWithRules(inputs, projects[1]);
}

void timeManyFrames(const Inputs& inputs)
{
    printHeading("100,000 generated frames, cold");
    const auto timeStart = [&](int frameCount) {
        const QString project = listedProject(inputs, inputs.generatedSet(frameCount));
        return timeRuns(3, [&](std::size_t) { runUntilPictureShows(programPath(), {project}); });
    };
    const Times start = timeStart(100'000);
    printRow("Start to first painted frame", start.text(), within(start.median, 1000));

    std::vector<Times> fills;
    for (const int frameCount : {10'000, 100'000}) {
        const QString project = listedProject(inputs, inputs.generatedSet(frameCount));
        Inputs::forgetDigests();
        TimedUser user(project);
        user.click("label");
        double pause = 0;
        fills.push_back(timeRuns(
            1, [&](std::size_t) { pause = longestPause([] {}, [&] { return !user.bench().survey().isRunning(); }); }));
        if (fills.size() == 2) {
            printAtMost("Until the label queues are full", fills[1], "at 10,000", fills[0], 20);
            printRow("Longest pause meanwhile", durationText(pause), within(pause, 50));
            timeAmongMany(user);
        }
    }
    printOwnMemory("Most memory");
}

void timeCrowd(const Inputs& inputs)
{
    printHeading("A frame of 3840 x 2160 with 2,000 regions");
    const QString project = listedProject(inputs, inputs.crowdedSet());
    printRow("Start to first painted frame", runUntilPictureShows(programPath(), {project}).text());
    TimedUser user(project);
    user.settle();
    printRow("Hover", user.timeHovering(30).text());
    printRow("Next region", user.timeSteps(30, Qt::Key_Tab).text());
    printRow("Key to stored, visible label", user.timeLabelling(5).text());
    printRow("Key to retrained overlay", user.timeRetraining(5).text());
    printRow("Most memory", megabytesText(peakMegabytes(QCoreApplication::applicationPid())));
}

} // namespace beliefnet::test
