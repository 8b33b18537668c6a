// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/engine/recipes.h"
#include "model/project/review.h"
#include "model/project/set_up.h"
#include "model/project/training.h"
#include "tests/benchmark/timings.h"
#include "tests/support/support.h"

#include <QApplication>

namespace beliefnet::test {
namespace {

void timeCommands(const QString& dataset, const QString& project)
{
    const auto timeCommand = [&](const QString& name, const QStringList& arguments,
                                 const std::function<void()>& prepare = {}) {
        const auto run = [&](std::size_t) {
            QProcess process;
            process.start(QCoreApplication::applicationDirPath() + "/beliefnet", arguments);
            if (!process.waitForFinished(-1) || process.exitCode() != 0)
                qFatal("%s", process.readAllStandardError().constData());
        };
        timeRuns("Command: " + name, 5, run, 1, prepare);
    };
    timeCommand("import, with labels", {"import", dataset, project, "--bundled-labels"},
                [&] { QFile::remove(project); });
    timeCommand("train", {"train", project});
    timeCommand("predict, every frame", {"predict", project});
    const QString frame = must(Project::open(project, Access::Read))->dataset().frame(FrameIndex{}).name;
    timeCommand("explain", {"explain", project, "--frame", frame, "--at", "500,400"});
    timeCommand("route", {"route", project, "--frame", frame});
}

void timeLibrary(const Snapshot& snapshot)
{
    const Dataset& dataset = snapshot.dataset();
    const auto frameAt = [](std::size_t index) { return static_cast<FrameIndex>(index); };
    timeRuns("Library: QImage decodes a picture and its mask (the floor)", dataset.frameCount(),
             [&](std::size_t index) {
                 if (QImage(dataset.frame(frameAt(index)).picture).isNull() ||
                     QImage(dataset.frame(frameAt(index)).mask).isNull())
                     qFatal("a frame cannot be read");
             });
    std::vector<AssessedFrame> frames;
    timeRuns("Library: files to regions, contexts and levels", dataset.frameCount(),
             [&](std::size_t index) { frames.push_back(must(assessFrame(snapshot, frameAt(index)))); });
    std::vector<GroundGrid> grids;
    timeRuns("Library: ground grid", frames.size(),
             [&](std::size_t index) { grids.push_back(groundGridOf(frames[index], dataset, {})); });
    timeRuns("Library: replan", grids.size(), [&](std::size_t index) { planRoute(grids[index]); });

    const std::vector<Sample> samples = must(gatherTrainingSet(snapshot)).samples;
    const Knowledge& knowledge = *snapshot.contents.knowledge;
    for (const std::string_view name : recipeNames.all) {
        const QString prefix = QString("Library: `%1` ").arg(QString::fromUtf8(name));
        ModelPointer model;
        timeRuns(prefix + QString("trains on %1 labels").arg(samples.size()), 9,
                 [&](std::size_t) { model = train(samples, knowledge, {.recipe = *recipeNames.find(name)}); });
        const auto onEach = [&](auto answer) {
            return [&, answer](std::size_t) {
                for (const Sample& sample : samples)
                    answer(*model, knowledge, sample.context);
            };
        };
        timeRuns(prefix + "predicts a region", 9, onEach(assess), samples.size());
        timeRuns(prefix + "explains a region", 9, onEach(explain), samples.size());
    }
}

} // namespace
} // namespace beliefnet::test

int main(int argc, char** argv)
{
    using namespace beliefnet::test;
    const QTemporaryDir scratch;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, scratch.path().toLocal8Bit());
    const QApplication application(argc, argv);
    if (argc != 2) {
        qCritical("usage: benchmark DATASET, with a display; the data set has bundled labels");
        return 2;
    }
    const QString dataset = QCoreApplication::arguments()[1];
    const QString project = scratch.filePath("benchmark.beliefnet");
    std::puts("| Work | Median ms | 95th percentile |\n|---|---|---|");
    timeCommands(dataset, project);
    timeLibrary(must(beliefnet::Project::open(project, beliefnet::Access::Read))->snapshot());
    timeWindow(project);
    timeLiveFolder(dataset, scratch.filePath("live"));
}
