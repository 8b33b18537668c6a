// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/findings.h"

#include "model/formats/table.h"

#include <QRegularExpression>

namespace beliefnet {
namespace {

QString failureMessage(const study::Failure& failure, const Findings& findings)
{
    using Cause = study::Failure::Cause;
    if (failure.cause == Cause::Cancelled)
        return QObject::tr("the evaluation was cancelled");
    if (failure.cause == Cause::Library)
        return QObject::tr("a comparator failed: %1").arg(QString::fromStdString(failure.detail).section(u'\n', 0, 0));

    const study::Scope scope = findings.plan.scope();
    const study::Indices scored = study::examplesIn(scope, findings.examples, findings.knowledge->ontology);
    QSet<std::size_t> frames;
    for (const std::size_t index : scored)
        frames.insert(findings.examples[index].frame);
    const std::array regions{QObject::tr("surface regions"), QObject::tr("grass regions"), QObject::tr("regions")};
    return QObject::tr("there are too few labels to evaluate: it takes %1 %2 with a level, in at least %3 frames, and "
                       "the project has %4 in %n frame(s)",
                       nullptr, static_cast<int>(frames.size()))
        .arg(study::fewestLabels)
        .arg(regions.at(indexOf(scope)))
        .arg(study::foldCount)
        .arg(scored.size());
}

QString subjectCell(const study::Subject& subject, const Ontology& ontology)
{
    if (const auto* id = std::get_if<ClassId>(&subject))
        return QString::fromStdString(ontology.shownName(*id));
    if (const auto* pair = std::get_if<study::ActivationPair>(&subject))
        return QString::fromUtf8(activationNames.of(pair->input)) + u'/' +
               QString::fromUtf8(activationNames.of(pair->belief));
    if (const auto* familiarity = std::get_if<study::Familiarity>(&subject))
        return *familiarity == study::Familiarity::Familiar ? "familiar" : "unfamiliar";
    return "all";
}

} // namespace

std::vector<std::uint64_t> framePlaces(const Dataset& dataset)
{
    constexpr std::uint64_t widestMeanStep = 10;
    static const QRegularExpression ending(R"(\d+$)");
    std::vector<std::uint64_t> places;
    bool areNumbered = dataset.frameCount() > 0;
    for (const FrameIndex index : dataset.frameIndices()) {
        bool isNumber = false;
        places.push_back(ending.match(dataset.frame(index).name).captured().toULongLong(&isNumber));
        areNumbered = areNumbered && isNumber;
    }
    const bool areDistinct = QSet<std::uint64_t>(places.begin(), places.end()).size() == std::ssize(places);
    if (!areNumbered || !areDistinct ||
        std::ranges::max(places) - std::ranges::min(places) > widestMeanStep * places.size())
        std::iota(places.begin(), places.end(), 0);
    return places;
}

std::vector<study::Example> examplesOf(const Snapshot& snapshot, const TrainingSet& set)
{
    const std::vector<std::uint64_t> places = framePlaces(snapshot.dataset());
    std::vector<study::Example> examples;
    for (const Sample& sample : set.samples) {
        const std::size_t frame = indexOf(set.sources[examples.size()].frame);
        examples.push_back({sample, sample.context.target, frame, places[frame]});
    }
    return examples;
}

Result<std::vector<study::Example>> maskOnlyExamplesOf(const Snapshot& snapshot, const TrainingSet& set)
{
    Contents bare = snapshot.contents;
    bare.labels.clear();
    bare.tags.clear();
    std::vector<study::Example> examples = examplesOf(snapshot, set);
    LabelledFrame frame;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        const TrainingSet::Source& source = set.sources[index];
        if (index == 0 || source.frame != set.sources[index - 1].frame) {
            const auto loaded = snapshot.frames->load(source.frame, snapshot.contents);
            if (!loaded)
                return failure(loaded.error());
            frame = labelFrame(loaded->frame->scene, snapshot.dataset(), source.frame, bare);
        }
        if (indexOf(source.region) >= frame.regions.size())
            return failure(QObject::tr("%1: the mask changed during the evaluation")
                               .arg(snapshot.dataset().frame(source.frame).name));
        examples[index].sample.context = frame.region(source.region).context;
    }
    return examples;
}

Result<Findings> investigate(const Snapshot& snapshot, const TrainingSet& set, study::Plan plan,
                             const study::Watcher& watcher)
{
    plan.training = snapshot.contents.settings.training;
    auto examples =
        plan.experiment == study::Experiment::MaskOnly ? maskOnlyExamplesOf(snapshot, set) : examplesOf(snapshot, set);
    if (!examples)
        return failure(examples.error());
    Findings findings{.plan = std::move(plan),
                      .examples = std::move(*examples),
                      .sources = set.sources,
                      .frames = snapshot.frames,
                      .knowledge = snapshot.contents.knowledge,
                      .fingerprint = snapshot.contents.fingerprint};
    auto series = study::runExperiment(findings.plan, findings.examples, *findings.knowledge, watcher);
    if (!series)
        return failure(failureMessage(series.error(), findings));
    findings.series = std::move(*series);
    return findings;
}

QByteArray reportCsv(study::Report report, const Findings& findings)
{
    constexpr qsizetype fixedColumns = 5;
    const std::vector<study::Metric> metrics = study::metricsOf(report);
    const auto line = [&](QStringList cells, const QStringList& about, const auto& cellOf) {
        for (const bool isDeviation : {false, true}) {
            for (const study::Metric metric : metrics)
                cells.append(cellOf(metric, isDeviation));
        }
        return csvLine(cells.first(fixedColumns) + about + cells.sliced(fixedColumns));
    };

    QByteArray text = line({"model", "train_size"}, {"subject", "regions"}, [](study::Metric metric, bool isDeviation) {
        return QString::fromUtf8(study::metricNames.of(metric)) + (isDeviation ? "_sd" : "");
    });
    for (const study::Series& row : findings.rows(report)) {
        text += line({QString::fromUtf8(study::systemNames.of(row.system)), QString::number(row.trainSize)},
                     {subjectCell(row.subject, findings.knowledge->ontology), QString::number(study::regionCount(row))},
                     [&](study::Metric metric, bool isDeviation) {
                         const auto spread = study::spreadOf(metric, row.repeats);
                         return spread ? QString::number(isDeviation ? spread->deviation : spread->mean, 'f',
                                                         study::isPerCent(metric) ? 2 : 3)
                                       : QString();
                     });
    }
    return text;
}

QByteArray confusionCsv(const study::Confusion& confusion)
{
    QByteArray text = csvLine({"label", "level", "regions"});
    for (const Level label : allLevels) {
        for (const Level level : allLevels)
            text += csvLine({QString::number(label.value()), QString::number(level.value()),
                             QString::number(confusion[label.index()][level.index()].size())});
    }
    return text;
}

} // namespace beliefnet
