// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/training.h"

#include "model/engine/recipes.h"
#include "model/project/each_frame.h"
#include "model/project/frame_digest.h"

namespace beliefnet {
namespace {

std::vector<FrameIndex> framesWithLevels(const Snapshot& snapshot, QStringList& warnings)
{
    std::vector<FrameIndex> indices;
    for (const auto& [frame, labels] : snapshot.contents.labels.asKeyValueRange()) {
        if (std::ranges::none_of(labels, [](const Label& label) { return label.level.has_value(); }))
            continue;
        const auto index = snapshot.dataset().findFrame(frame);
        if (index && snapshot.dataset().frame(*index).name == frame)
            indices.push_back(*index);
        else
            warnings.append(QObject::tr("the frame %1 has labels, but is no longer in the data set").arg(frame));
    }
    std::ranges::sort(indices);
    return indices;
}

} // namespace

Result<TrainingSet> gatherTrainingSet(const Snapshot& snapshot, const CancelCheck& isCancelled)
{
    if (!snapshot.datasetProblem.isEmpty())
        return failure(snapshot.datasetProblem);
    TrainingSet set;
    bool anyRead = false;
    set.samples.reserve(indexOf(snapshot.contents.levelLabelCount));
    const auto load = [&](FrameIndex index) { return digestOf(snapshot, index); };
    forEachFrame(framesWithLevels(snapshot, set.warnings), load, [&](FrameIndex index, Result<FrameDigest> frame) {
        if (!frame) {
            set.warnings.append(frame.error());
            return true;
        }
        anyRead = true;
        for (auto& [facts, context, labelPositions] : frame->regions) {
            if (facts.level && isRateable(context.target, snapshot.contents.ontology())) {
                set.samples.push_back({std::move(context), *facts.level, isCorrection(*facts.origin)});
                set.sources.push_back({index, facts.id, facts.anchor});
            }
        }
        if (const auto count = static_cast<int>(frame->displaced().size()))
            set.warnings.append(QObject::tr("%1: the mask no longer fits %n label(s)", nullptr, count)
                                    .arg(snapshot.dataset().frame(index).name));
        return !(isCancelled && isCancelled());
    });
    if (!anyRead && !set.warnings.isEmpty())
        return failure(QObject::tr("no labelled frame can be read: %1").arg(set.warnings.first()));
    return set;
}

std::optional<TrainedModel> trainModel(const Snapshot& snapshot, const TrainingSet& set,
                                       const TrainingObserver& observer)
{
    const Contents& contents = snapshot.contents;
    StoredModel stored{ModelOrigin::Trained, contents.fingerprint, contents.settings,
                       static_cast<int>(set.samples.size())};
    const ModelPointer model =
        train(set.samples, *contents.knowledge, contents.settings.training, [&](const TrainingStep& step) {
            stored.losses.append(step.loss);
            return observer ? observer(step) : Proceed::Continue;
        });
    if (!model)
        return std::nullopt;
    stored.network = packedNetwork(*model, contents.ontology());
    return TrainedModel{model, stored};
}

TrainedModel learnSample(const Snapshot& snapshot, const Sample& sample)
{
    const ModelPointer model = snapshot.model().learn(sample, *snapshot.contents.knowledge);
    const StoredModel& before = snapshot.trained.stored;
    return {model,
            {ModelOrigin::Provisional, std::nullopt, before.settings, before.labelCount + 1, before.losses,
             packedNetwork(*model, snapshot.contents.ontology())}};
}

TrainedModel untrainedModel(const Contents& contents)
{
    return {train({}, {contents.ontology(), {}}, contents.settings.training), {.settings = contents.settings}};
}

Result<TrainedModel> restoreModel(StoredModel stored, const Ontology& ontology)
{
    const auto model = modelFromJson(qUncompress(stored.network).toStdString(), ontology);
    if (!model)
        return failure(QObject::tr("the project is damaged: its model cannot be read (%1)")
                           .arg(QString::fromStdString(model.error())));
    return TrainedModel{*model, std::move(stored)};
}

} // namespace beliefnet
