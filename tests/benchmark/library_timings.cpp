// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmark/library_timings.h"

#include "model/engine/recipes.h"
#include "model/project/each_frame.h"
#include "model/project/findings.h"
#include "model/project/review.h"
#include "model/project/set_up.h"
#include "model/study/comparators/boosting.h"
#include "tests/benchmark/parts.h"
#include "tests/support/support.h"

#include <ctime>

namespace beliefnet::test {
namespace {

void timeAnswers(Recipe recipe, const study::Lesson& lesson, const study::Booster& booster,
                 const study::FeatureMatrix& features)
{
    const ModelPointer model = train(lesson.samples, lesson.knowledge, {.recipe = recipe});
    // XGBoost remembers its answers for a matrix, so each turn has a new one. Making that is not counted against it.
    std::optional<study::BoostingRows> rows;
    const auto upload = [&](std::size_t) { rows.emplace(features); };
    const auto explainAll = [&](std::size_t) {
        for (const Sample& sample : lesson.samples)
            explain(*model, lesson.knowledge, sample.context);
    };
    const std::vector<Times> times =
        timeByTurns(15,
                    {upload, [&](std::size_t) { booster.predict(*rows); },
                     [&](std::size_t) { booster.predict(*rows, study::Booster::Answer::Contributions); },
                     assessing(*model, lesson.knowledge, lesson.samples), explainAll},
                    lesson.samples.size());
    if (recipe == Recipe::Published) {
        printRow("`published`: predict; explain", times[3].text() + "; " + times[4].text());
        return;
    }
    printFaster("Predict from a ready context", times[3], "XGBoost in bulk", times[1], 2);
    printFaster("Predict and explain", times[4], "XGBoost's contributions", times[2], 25);
}

void timeLoading(const QString& what, Snapshot snapshot, std::size_t count)
{
    const Dataset dataset = snapshot.dataset();
    const auto frameOf = [&](std::size_t run) { return static_cast<FrameIndex>(run % dataset.frameCount()); };
    const auto forget = [&](std::size_t) { snapshot.frames = std::make_shared<FrameStore>(dataset); };
    const auto decode = [&](std::size_t run) {
        const FrameFiles& files = dataset.frame(frameOf(run));
        const QImage picture(files.picture);
        if (picture.isNull() || QImage(files.mask).isNull())
            qFatal("%s cannot be read", qPrintable(files.name));
    };
    const std::vector<Times> times =
        timeByTurns(count, {forget, decode, [&](std::size_t run) { must(assessFrame(snapshot, frameOf(run))); }});
    printAtMost("Files to regions, contexts and levels, " + what, times[2], "`QImage` decoding", times[1], 1.5);
}

} // namespace

std::vector<Sample> scoredSamples(const Snapshot& yamaha)
{
    const std::vector<study::Example> examples = examplesOf(yamaha, must(gatherTrainingSet(yamaha)));
    std::vector<Sample> samples;
    for (const std::size_t index : study::examplesIn(study::Scope::Surfaces, examples, yamaha.contents.ontology()))
        samples.push_back(examples[index].sample);
    return samples;
}

std::function<void(std::size_t)> assessing(const Model& model, const Knowledge& knowledge,
                                           std::span<const Sample> samples)
{
    return [&model, &knowledge, samples](std::size_t) {
        for (const Sample& sample : samples)
            assess(model, knowledge, sample.context);
    };
}

void timeEngine(const Inputs& inputs)
{
    const Snapshot snapshot = must(Project::open(inputs.yamahaProject(), Access::Read))->snapshot();
    const Knowledge& knowledge = *snapshot.contents.knowledge;
    std::vector<Sample> samples = scoredSamples(snapshot);
    const study::Lesson lesson{samples, knowledge};
    const study::FeatureMatrix features = study::tabulate(study::FeatureSet::Everything, lesson, {}).training;
    Eigen::VectorXf levels(samples.size());
    std::ranges::transform(samples, levels.data(), [](const Sample& sample) { return sample.level.value(); });
    printHeading(
        QString("Engine library: %1 labels, %2 features for XGBoost").arg(samples.size()).arg(features.cols()));

    std::optional<study::Booster> booster;
    ModelPointer model;
    const auto retrain = [&](std::size_t) { model = train(samples, knowledge, {}); };
    const auto correct = [&](std::size_t run) {
        Sample& sample = samples[run * 50];
        const Sample before = std::exchange(sample, {sample.context, Level(sample.level.value() + 2), true});
        retrain(run);
        sample = before;
    };
    const std::vector<Times> times =
        timeByTurns(15, {[&](std::size_t) { booster.emplace(study::BoostingSettings(), features, levels, lesson); },
                         retrain, correct, [&](std::size_t run) { model->learn(samples[run], knowledge); }});
    printFaster("Retrain from nothing", times[1], "XGBoost's fit", times[0], 6);
    printFaster("Take in a correction, as the window does: by retraining", times[2], "XGBoost's fit", times[0], 30);
    printFaster("Take in a label by one provisional step", times[3], "XGBoost's fit", times[0], 30);
    timeAnswers(Recipe::Refined, lesson, *booster, features);
    printRow("`published`: retrain",
             timeRuns(3, [&](std::size_t) { train(samples, knowledge, {.recipe = Recipe::Published}); }).text());
    timeAnswers(Recipe::Published, lesson, *booster, features);
}

void timeFrames(const Inputs& inputs)
{
    printHeading("Frames in the library, with no cache");
    const Snapshot snapshot = must(Project::open(inputs.yamahaProject(), Access::Read))->snapshot();
    const std::vector<FrameIndex> indices = snapshot.dataset().frameIndices();
    timeLoading("Yamaha", snapshot, indices.size());

    const std::clock_t start = std::clock();
    const double elapsed = millisecondsOf([&] {
        forEachFrame(
            indices, [&](FrameIndex index) { return assessFrame(snapshot, index); },
            [](FrameIndex, const auto& frame) { return frame.has_value(); });
    });
    const double cores = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / elapsed;
    printRow(
        QString("The same for all %1").arg(indices.size()),
        QString("%1 on %2 cores").arg(durationText(elapsed)).arg(cores, 0, 'f', 1),
        Target{QString("all %1 cores").arg(QThread::idealThreadCount()), cores > 0.85 * QThread::idealThreadCount()});

    std::optional<AssessedFrame> frame;
    const std::vector<Times> times =
        timeByTurns(indices.size(), {[&](std::size_t run) { frame = must(assessFrame(snapshot, indices[run])); },
                                     [&](std::size_t) { planFrame(snapshot, *frame); }});
    printRow("Ground grid and route", times[1].text());

    const QString rellis = inputs.freshPath("rellis.beliefnet");
    must(createProject(inputs.rellis(), rellis, SetUp::ListFrames));
    timeLoading("RELLIS-3D at 1920 x 1200", must(Project::open(rellis, Access::Read))->snapshot(), 30);
}

} // namespace beliefnet::test
