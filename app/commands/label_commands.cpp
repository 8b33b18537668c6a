// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands/command.h"
#include "model/formats/table.h"
#include "model/project/findings.h"
#include "model/project/label_queues.h"
#include "model/study/order_trials.h"

namespace beliefnet {
namespace {

Result<> printQueue(Project& project, const Invocation& invocation)
{
    const auto queue = queueNames.find(invocation.arguments[1].toLower().toStdString());
    if (!queue)
        return failure(QObject::tr("the queues are unrated, informative, wrong, disputed, remarked and displaced"));
    return makeQueue(project.snapshot(), takeStock(project.snapshot()), {*queue})
        .and_then([&](const QueueItems& items) {
            QByteArray text = csvLine({"frame", "x", "y", "class", "label", "expected", "remark"});
            for (const auto& [frame, region, expected] : items) {
                const std::string className =
                    queue == Queue::Displaced ? "" : project.contents().ontology().shownName(region.classId);
                text += csvLine({frame, QString::number(region.anchor.x), QString::number(region.anchor.y),
                                 QString::fromStdString(className),
                                 region.level ? QString::number(region.level->value()) : QString(),
                                 expected ? QString::number(*expected, 'f', 1) : QString(),
                                 region.remark ? QString::fromUtf8(remarkNames.of(*region.remark)) : QString()});
            }
            return print(text);
        });
}

Result<> printAgreement(Project& project, const Invocation& /*invocation*/)
{
    const auto lineOf = [](const std::pair<QString, QString>& authors, const Agreement& agreement) {
        const auto kappa = agreement.kappa();
        return csvLine({authors.first, authors.second, QString::number(agreement.pairs()),
                        QString::number(100 * agreement.shareWithin(0), 'f', 1),
                        QString::number(100 * agreement.shareWithin(1), 'f', 1),
                        kappa ? QString::number(*kappa, 'f', 3) : QString()});
    };
    const TeamAgreement team = agreementOf(takeStock(project.snapshot()));
    QByteArray text = csvLine({"author", "other_author", "regions", "exact", "fuzzy", "kappa"});
    if (!team.byAuthors.empty())
        text += lineOf({}, team.overall);
    for (const auto& [authors, agreement] : team.byAuthors)
        text += lineOf(authors, agreement);
    return print(text);
}

Result<> simulateQueues(Project& project, const Invocation& invocation)
{
    constexpr std::size_t mostLabels = 300;
    const Snapshot& snapshot = project.snapshot();
    const auto set = gatherTrainingSet(snapshot);
    if (!set)
        return failure(set.error());
    const std::vector<study::Example> examples = examplesOf(snapshot, *set);
    const study::OrderTrial trial{examples,
                                  study::examplesIn(study::Scope::Surfaces, examples, snapshot.contents.ontology()),
                                  *snapshot.contents.knowledge, snapshot.contents.settings.training,

                                  invocation.options.value("repeats").toUInt()};
    if (trial.repeats < 1 || trial.repeats > 100)
        return failure(QObject::tr("--repeats must be a whole number from 1 to 100"));
    if (!study::canSplit(examples, trial.scored))
        return failure(QObject::tr("there are too few labelled surface regions to simulate with"));
    const auto curve = study::learningCurves(trial, std::min(mostLabels, trial.scored.size() / 2));
    QByteArray text = csvLine({"labels", "random_mae", "informative_mae"});
    for (const study::CurvePoint& point : curve) {
        text += csvLine({QString::number(point.labels), QString::number(point.randomError, 'f', 3),
                         QString::number(point.informativeError, 'f', 3)});
    }
    const auto needed = study::labelsToMatchRandom(curve);
    tell(needed ? QObject::tr("The informative order needs %1 labels for the error that random order has at %2.")
                      .arg(qRound(*needed))
                      .arg(curve.back().labels)
                : QObject::tr("The informative order does not reach the error of random order."));
    tell(QObject::tr("%1% of the labels shifted by 3 levels are in the top tenth of the probably wrong.")
             .arg(100 * study::shiftedLabelsFound(trial), 0, 'f', 1));
    return print(text);
}

} // namespace

QList<Command> labelCommands()
{
    return {
        {"labels queue",
         {"PROJECT", "QUEUE"},
         QObject::tr("List the regions that are unrated, informative, wrong, disputed, remarked or displaced."),
         {},
         onProject(Access::Read, Needs::Frames, printQueue)},
        {"labels agreement",
         {"PROJECT"},
         QObject::tr("Print how well the authors agree."),
         {},
         onProject(Access::Read, Needs::Frames, printAgreement)},
        {"labels simulate",
         {"PROJECT"},
         QObject::tr("Try the informative and the probably wrong queue on the project's labels."),
         {{"repeats", QObject::tr("How many times, each with other folds."), "N", "10"}},
         onProject(Access::Read, Needs::Frames, simulateQueues)},
    };
}

} // namespace beliefnet
